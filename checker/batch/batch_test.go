package batch_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"example.com/boxjudge/checker/batch"
	"example.com/boxjudge/reference/notation"
)

const (
	right    = `{"maze": "SBT", "moves": "E"}`
	accepted = `"verdict":"AC","found":{"pushes":1,"walks":0},"optimal":{"pushes":1,"walks":0},"message":"accepted"}`
)

const longestLine = 32 << 20

func check(t *testing.T, input string) (string, batch.Summary) {
	t.Helper()
	var output strings.Builder
	summary, err := batch.Check(notation.Contest, strings.NewReader(input), &output)
	if err != nil {
		t.Fatal(err)
	}
	return output.String(), summary
}

func TestLines(t *testing.T) {
	for _, row := range []struct{ why, line, want string }{
		{"no id", right, `{` + accepted},
		{"an id of any kind is given back", `{"id": {"a": [1e400, null]}, "maze": "SBT", "moves": "E"}`, `{"id":{"a":[1e400,null]},` + accepted},
		{"to its last digit", `{"id": 12345678901234567890123, "maze": "SBT", "moves": "E"}`, `{"id":12345678901234567890123,` + accepted},
		{"null too", `{"id": null, "maze": "SBT", "moves": "E"}`, `{"id":null,` + accepted},
		{"other keys are ignored, however alike", `{"maze": "SBT", "moves": "E", "Moves": 3, "ID": 1}`, `{` + accepted},
		{"a list of rows", `{"maze": ["SBT", "..."], "moves": "E"}`, `{` + accepted},
		{"a whole input, and a newline after the moves", `{"maze": "1 3\r\nSBT\r\n0 0\r\n", "moves": "E\n"}`, `{` + accepted},
		{"impossible", `{"maze": "BST", "moves": "Impossible."}`, `{"verdict":"AC","optimal":null,"message"`},
		{"a dear answer has its cost", `{"maze": "S..\n.B.\n..T", "moves": "sneSwsE"}`,
			`{"verdict":"WA","reason":"extra-walks","found":{"pushes":2,"walks":5},"optimal":{"pushes":2,"walks":3},"message"`},
		{"so have legal moves in an impossible maze", `{"maze": "BST", "moves": "e"}`,
			`{"verdict":"WA","reason":"off-target","found":{"pushes":0,"walks":1},"optimal":null,`},
		{"an illegal move has its number", `{"maze": "SBT", "moves": "EE"}`, `{"verdict":"WA","reason":"box-blocked","move":2,"optimal":{`},
		{"a false claim has neither", `{"maze": "SBT", "moves": "Impossible."}`, `{"verdict":"WA","reason":"false-impossible","optimal":{`},
		{"an empty answer", `{"maze": "SBT", "moves": ""}`, `{"verdict":"WA","reason":"missing-answer",`},
		{"half of an emoji is the answer's fault", `{"maze": "SBT", "moves": "\ud83d"}`, `{"verdict":"PE","reason":"bad-answer",`},
		{"no moves", `{"id": 7, "maze": "SBT"}`, `{"id":7,"line":1,"error":"\"moves\" is missing`},
		{"no answer", `{"id": 7, "maze": "SBT", "moves": null}`, `{"id":7,"verdict":"WA","reason":"missing-answer","optimal":{`},
		{"as pandas has it", `{"maze": "SBT", "moves": NaN}`, `{"verdict":"WA","reason":"missing-answer",`},
		{"Python's numbers", `{"id": ["\"NaN", NaN], "loss": [-Infinity,Infinity], "maze": "SBT", "moves": "E"}`, `{"id":["\"NaN",null],` + accepted},
		{"but no other words", `{"loss": NaNs, "maze": "SBT", "moves": "E"}`, `{"line":1,"error":"invalid JSON`},
		{"an ignored key may repeat", `{"a": 1, "a": {"moves": 1, "moves": 2}, "maze": "SBT", "moves": "E"}`, `{` + accepted},
		{"no maze", `{"moves": "E"}`, `{"line":1,"error":"\"maze\" is missing`},
		{"a row that is no string", `{"maze": ["SBT", null], "moves": "E"}`, `{"line":1,"error":"\"maze\" is missing`},
		{"a bad maze", `{"maze": "SBT\n..", "moves": "E"}`, `{"line":1,"error":"maze:2: row 2 has 2 cells`},
		{"two mazes", `{"maze": "1 3\nSBT\n1 3\nSBT", "moves": "E"}`, `{"line":1,"error":"expected one maze`},
		{"two answers", `{"maze": "SBT", "moves": "W", "moves": "E"}`, `{"line":1,"error":"invalid JSON`},
		{"two objects", right + right, `{"line":1,"error":"invalid JSON`},
		{"an array of them", "[" + right + "]", `{"line":1,"error":"expected one JSON object on each line`},
	} {
		if got, summary := check(t, row.line); !strings.HasPrefix(got, row.want) || summary.Lines() != 1 {
			t.Errorf("%s: got %s and %+v, want %s", row.why, got, summary, row.want)
		}
	}
}

func TestForgivingSaysWhatItPassedOver(t *testing.T) {
	var output strings.Builder
	fenced := "{\"maze\": \"SBT\", \"moves\": \"```\\nE\\n```\"}\n"
	_, err := batch.CheckForgiving(notation.Contest, strings.NewReader(fenced+right), &output)
	want := "{" + strings.TrimSuffix(accepted, "}") + `,"forgiven":["Leave out the code fence."]}` + "\n{" + accepted + "\n"
	if diff := cmp.Diff(want, output.String()); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := right + "\n" + right + "\n"
	want, _ := check(t, clean)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, input := range []string{utf16, "\ufeff" + right + "\r\n\ufeff" + right, "\n " + right + " \n\t\n" + right + "\n\n"} {
		if got, _ := check(t, input); got != want {
			t.Errorf("%q gives\n%s", input, got)
		}
	}
}

func TestResultsKeepTheirOrderAndLineNumbers(t *testing.T) {
	var input, want strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&input, "{\"id\":%d,%s\n\n{}\n", i, right[1:])
		fmt.Fprintf(&want, "{\"id\":%d,%s\n{\"line\":%d,\"error\":%q}\n", i, accepted, 3*i+3, `"moves" is missing, or is not a string`)
	}
	got, summary := check(t, input.String())
	if got != want.String() || summary != (batch.Summary{Accepted: 3000, Unreadable: 3000}) {
		t.Errorf("got %+v, and\n%s", summary, cmp.Diff(want.String(), got))
	}
}

func TestALineThatIsTooLongCostsOnlyItself(t *testing.T) {
	got, _ := check(t, right+"\n"+strings.Repeat("x", longestLine+1<<20)+"\n"+right+"\n3")
	want := "{" + accepted + "\n" + `{"line":2,"error":"the line is longer than 32 MiB"}` + "\n{" + accepted + "\n" + `{"line":4,`
	if !strings.HasPrefix(got, want) {
		t.Error(cmp.Diff(want, got))
	}
}

func TestALongLineAllocatesLittleBeyondItself(t *testing.T) {
	const size = 8 << 20
	var keys strings.Builder
	for i := 0; keys.Len() < size; i++ {
		fmt.Fprintf(&keys, `"%x":0,`, i)
	}
	for shape, line := range map[string]string{
		"empty rows": `{"moves":"E","maze":[` + strings.Repeat(`"",`, size/4) + `""]}`,
		"many keys":  "{" + keys.String() + right[1:],
		"a long id":  `{"id":"` + strings.Repeat("\xff", size) + `",` + right[1:],
		"a long key": `{"` + strings.Repeat("/", size) + `":x}`,
		"no numbers": `{"a":[` + strings.Repeat("NaN,", size/4) + "0]," + right[1:],
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		check(t, line)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > longestLine+4*size {
			t.Errorf("%s: allocated %d MiB", shape, allocated>>20)
		}
	}
}

// If a result were held back, this would wait until the test's own time limit.
func TestEachResultComesBeforeTheNextLineIsComplete(t *testing.T) {
	input, questions := io.Pipe()
	answers, output := io.Pipe()
	go func() {
		_, err := batch.Check(notation.Contest, input, output)
		output.CloseWithError(err)
	}()
	defer questions.Close()
	results := bufio.NewReader(answers)
	fmt.Fprint(questions, right[:5])
	for range 3 {
		fmt.Fprint(questions, right[5:]+"\n"+right[:5])
		if got, err := results.ReadString('\n'); err != nil || got != "{"+accepted+"\n" {
			t.Fatalf("got %q, %v", got, err)
		}
	}
	go func() { _, _ = io.Copy(io.Discard, results) }()
}

func TestAFailureToReadOrWriteIsNoVerdict(t *testing.T) {
	var output bytes.Buffer
	cut := io.MultiReader(strings.NewReader(right+"\n"+right), iotest.ErrReader(io.ErrNoProgress))
	if summary, err := batch.Check(notation.Contest, cut, &output); !errors.Is(err, io.ErrNoProgress) || summary != (batch.Summary{Accepted: 1}) {
		t.Errorf("reading: got %+v, %v", summary, err)
	}
	gone, closed := io.Pipe()
	_ = gone.Close()
	if _, err := batch.Check(notation.Contest, strings.NewReader(strings.Repeat(right+"\n", 5000)), closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("writing: got %v", err)
	}
}

func FuzzLines(f *testing.F) {
	for _, seed := range []string{right, `{"id":"\ud800` + "\xff" + `","maze":["#@$.#"],"moves":"2(R)"}` + "\n\n[", `{"maze":"SB.T","moves":"E E"}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		input = "\n\n\n" + input // so that no byte-order mark changes what the lines are
		want := 0
		for line := range strings.Lines(input) {
			if strings.TrimSpace(line) != "" {
				want++
			}
		}
		for _, n := range notation.All() {
			var output bytes.Buffer
			summary, err := batch.Check(n, strings.NewReader(input), &output)
			if err != nil || summary.Lines() != want || summary.JudgeErrors > 0 || bytes.Count(output.Bytes(), []byte("\n")) != want {
				t.Fatalf("got %+v, %v, for %d lines:\n%s", summary, err, want, &output)
			}
			for line := range bytes.Lines(output.Bytes()) {
				var result struct{ Verdict, Error string }
				if err := json.Unmarshal(line, &result); err != nil || (result.Verdict == "") == (result.Error == "") {
					t.Fatalf("got %s, %v", line, err)
				}
			}
		}
	})
}
