package cases

import _ "embed"

var (
	//go:embed starter/suite.yaml
	starterSuite string
	//go:embed starter/suite.schema.json
	schema string
	//go:embed starter/workflow.yml
	starterWorkflow string
)

// StarterFile is a file of a new project.
type StarterFile struct{ Path, Content string }

// Starter returns a commented suite, the JSON Schema of suites, and a CI workflow.
func Starter() []StarterFile {
	return []StarterFile{{"suite.yaml", starterSuite}, {"suite.schema.json", schema}, {".github/workflows/boxjudge.yml", starterWorkflow}}
}
