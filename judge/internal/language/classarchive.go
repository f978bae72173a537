package language

import (
	"context"
	_ "embed"
	"path/filepath"
	"slices"
	"strings"
)

// The JVM starts once for each case. It maps library classes from an archive instead of loading
// them, but the JDK's own archive lacks Scanner, parts of printf, and the lambdas within them.

//go:embed WarmUp.java
var javaWarmUp string

const classArchive = "classes.jsa"

// shareClasses gives a Java program an archive that has those classes too. It is made from a
// program of ours, so that no submission can affect another. A JVM that cannot use it ignores it.
func shareClasses(ctx context.Context, p *Program) string {
	if !slices.Contains(p.Language().Run, "{class_archive}") {
		return ""
	}
	const java = "java -XX:-UsePerfData -XX:ActiveProcessorCount=1 -Xmx128m "
	commands := []string{
		"javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx128m -proc:none -d classes WarmUp.java",
		java + "-Xshare:off -XX:DumpLoadedClassList=classes.txt -cp classes WarmUp",
		java + "-Xshare:dump -XX:+UseG1GC -XX:ExtraSharedClassListFile=classes.txt -XX:SharedArchiveFile=" + classArchive,
	}
	return p.share(newCacheKey(append(commands, javaWarmUp, p.tools["java"].identity)...), 1, func(a *attempt) error {
		err := a.write("WarmUp.java", []byte(javaWarmUp))
		for _, command := range commands {
			if err == nil {
				err = a.execute(ctx, strings.Fields(command), nil)
			}
		}
		return err
	})
}

func startJava(p *Program, values placeholders) {
	values["{class_archive}"] = nil
	if p.shared != "" {
		values["{class_archive}"] = []string{"-XX:SharedArchiveFile=" + filepath.Join(p.shared, classArchive)}
	}
}
