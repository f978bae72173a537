package language

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
)

const (
	everyHeader  = "bits/stdc++.h"
	spareHeaders = tempFolder + "/include" // searched after the compiler's own
)

// spareEveryHeader returns a bits/stdc++.h for compilers that lack one. Only GCC's library has it.
func spareEveryHeader() string {
	const headers = `algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes climits
		clocale cmath compare complex concepts condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring
		ctime cwchar cwctype deque exception expected filesystem format forward_list fstream functional future initializer_list
		iomanip ios iosfwd iostream istream iterator limits list locale map memory mutex new numbers numeric optional ostream
		print queue random ranges ratio regex set span sstream stack stdexcept streambuf string string_view system_error thread
		tuple type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector`
	var text strings.Builder
	for header := range strings.FieldsSeq(headers) {
		fmt.Fprintf(&text, "#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", header)
	}
	return text.String()
}

// prepareCPP offers the build a precompiled bits/stdc++.h.
func (a *attempt) prepareCPP(ctx context.Context) error {
	a.values["{precompiled}"] = nil
	if dir := a.precompiledHeaders(ctx); dir != "" {
		a.values["{precompiled}"], a.extra = []string{"-isystem", dir}, []string{dir}
	}
	return a.prepareSanitizers()
}

// precompiledHeaders returns a folder in which g++ finds bits/stdc++.h precompiled, or "" if the attempt has to do without.
func (a *attempt) precompiledHeaders(ctx context.Context) string {
	l := a.source.Language
	if a.result.Dialect != l.Dialects[0] || !bytes.Contains(a.files[0].Content, []byte(everyHeader)) {
		return ""
	}
	// The flags must be those of the compile command, or g++ ignores the result.
	command := slices.Concat(l.Compile[:slices.Index(l.Compile, "{precompiled}")], []string{"-w", "-x", "c++-header", everyHeader})
	key := newCacheKey(append(a.values.expand(command), a.tools[command[0]].identity)...)
	const paysAt = 4 // making it takes about four times as long as it saves one build
	return a.share(key, paysAt, func(header *attempt) error {
		// The header stays beside the precompiled one, for sources that cannot use that.
		if err := header.write(everyHeader, []byte("#include_next <"+everyHeader+">\n")); err != nil {
			return err
		}
		return header.execute(ctx, command, a.values)
	})
}
