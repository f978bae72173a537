package cases_test

import (
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"gopkg.in/yaml.v3"

	"example.com/boxjudge/cases"
)

// privateRepository serves a new Git repository to those who know the token, and returns its URL.
func privateRepository(t *testing.T, token string) string {
	t.Helper()
	git, err := exec.LookPath("git")
	if err != nil {
		t.Skip("git is not installed")
	}
	root := t.TempDir()
	const create = "git init -q copy && cd copy && echo go 1.26.0 > go.mod && git add . && git -c user.name=A -c user.email=a@example.com commit -qm Start"
	command := exec.CommandContext(t.Context(), "sh", "-c", create)
	command.Dir, command.Env = root, []string{"PATH=" + os.Getenv("PATH")}
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	backend := &cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1"}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != token {
			w.Header().Set("WWW-Authenticate", `Basic realm="git"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/copy"
}

func TestWorkflowFetchesAPrivateCopyAndNamesItsMinorVersionOfGo(t *testing.T) {
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Run string } }
	}
	if err := yaml.Unmarshal([]byte(cases.Starter()[2].Content), &workflow); err != nil {
		t.Fatal(err)
	}
	url := privateRepository(t, "a token")
	for token, want := range map[string]string{"a token": "go=1.26\n", "": ""} {
		dir := t.TempDir()
		step := exec.CommandContext(t.Context(), "bash", "-ec", workflow.Jobs["test"].Steps[1].Run)
		step.Env = []string{"PATH=" + os.Getenv("PATH"), "RUNNER_TEMP=" + dir, "BOXJUDGE_REPOSITORY=" + url, "BOXJUDGE_TOKEN=" + token}
		step.Env = append(step.Env, "GITHUB_OUTPUT="+filepath.Join(dir, "outputs"))
		output, _ := step.CombinedOutput()
		if got, _ := os.ReadFile(filepath.Join(dir, "outputs")); string(got) != want {
			t.Errorf("with the token %q the step gives %q, want %q\n%s", token, got, want, output)
		}
	}
}
