package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"example.com/boxjudge/cases"
)

func initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "write a starter suite, its JSON Schema and a CI workflow",
		ArgsUsage: "[DIR]",
		Description: `It overwrites nothing: if one of its files exists, it writes none.

Example:
  boxjudge init week-3 && boxjudge test week-3/suite.yaml`,
		Action: initProject,
	}
}

func initProject(c *cli.Context) error {
	if err := wantArgs(c, 0, 1); err != nil {
		return err
	}
	files := cases.Starter()
	for i := range files {
		files[i].Path = filepath.Join(c.Args().First(), files[i].Path)
		if _, err := os.Lstat(files[i].Path); err == nil {
			return fmt.Errorf("%s exists, so nothing was written; name another folder", files[i].Path)
		}
	}
	out := bufferedStdout()
	for _, f := range files {
		if err := createNew(f.Path, f.Content); err != nil {
			return err
		}
		fmt.Fprintln(out, "wrote", f.Path)
	}
	fmt.Fprintln(out, "next: boxjudge test", files[0].Path)
	return out.Flush()
}

func createNew(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}
