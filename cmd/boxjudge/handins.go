package main

import (
	"fmt"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"example.com/boxjudge/judge/result"
)

func layoutFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "layout", DefaultText: "as the names show",
		Usage: fmt.Sprintf("read the students' file names as `NAME` writes them %v", result.Layouts()),
	}
}

func encodingFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "encoding", DefaultText: "utf-8",
		Usage: "sources, and names in zips that are not marked as UTF-8, are encoded in `NAME`, such as gbk, big5 or shift_jis",
	}
}

// chosenEncoding returns the encoding that --encoding names, or nil if the flag is not given.
func chosenEncoding(c *cli.Context) (encoding.Encoding, error) {
	if !c.IsSet("encoding") {
		return nil, nil
	}
	chosen, err := htmlindex.Get(c.String("encoding"))
	if err != nil || chosen == encoding.Replacement {
		return nil, usagef(c, "unknown encoding %q; name it as a web page does: gbk, big5, shift_jis, euc-kr, windows-1251 and so on", c.String("encoding"))
	}
	return chosen, nil
}
