PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
PACKAGES ?= ./...
# Options for go test, such as -race or -v.
TESTFLAGS ?=
# For bench: a .cpp file or an executable to compare the solver with, and which benchmarks to run.
BASELINE ?=
BENCH ?= .
FUZZTIME ?= 3m

BIN := bin/boxjudge$(shell go env GOEXE)
SOLUTIONS := cases/testdata/solutions
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
# The tag leaves out a Markdown library that urfave/cli would set up at every start.
BUILD := CGO_ENABLED=0 go build -tags urfave_cli_no_docs -ldflags=-s
LINT := go tool -modfile=.ci/lint.mod golangci-lint

.PHONY: build install demo quick test proof slurm crosscheck fuzz bench lint dist clean

build:
	$(BUILD) -o $(BIN) ./cmd/boxjudge

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(BIN) "$(DESTDIR)$(PREFIX)/bin/"

# The examples are our own, so they may run where there is no isolation.
demo: build
	@isolation=auto; $(BIN) doctor go >/dev/null || isolation=none; \
	$(BIN) grade --isolation $$isolation $(SOLUTIONS)/right/layers.go && echo && \
	{ $(BIN) grade --isolation $$isolation $(SOLUTIONS)/wrong/unordered_layer.go; test $$? -eq 1; }

quick:
	go test -short $(TESTFLAGS) $(PACKAGES)

test:
	go test -timeout 30m $(TESTFLAGS) $(PACKAGES)

# Needs all eight toolchains.
proof: build
	$(BIN) test $(SOLUTIONS)/suite.yaml $(SOLUTIONS)/large.yaml --seed $(or $(SEED),0)

# Needs root, and installs Slurm.
slurm: build
	bash .ci/slurm

crosscheck:
	go test -timeout 0 -v -run TestReferenceMatchesPlainSearch ./cases/generate -mazes 1000000
	go test -timeout 0 -v -run TestPruningChangesNoAnswer ./reference -mazes 100000

fuzz:
	for package in reference/maze reference/notation checker checker/forgive checker/batch cases judge/intake judge/gradebook; do \
		for target in $$(go test -list '^Fuzz' ./$$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1s ./$$package || exit; \
		done; \
	done

bench:
	BASELINE="$(abspath $(BASELINE))" go test -timeout 0 -run '^$$' -bench '$(BENCH)' -benchtime 1x ./cmd/boxjudge

lint:
	go vet $(PACKAGES)
	! gofmt -l . | grep .
	$(LINT) run $(PACKAGES)

dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=boxjudge-$$os-$$arch; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -trimpath -o dist/$$name/ ./cmd/boxjudge; \
		cp -R README.md CHANGELOG.md docs dist/$$name/; \
		(cd dist && if [ $$os = windows ]; then zip -qr $$name.zip $$name; else tar czf $$name.tar.gz $$name; fi); \
		rm -r dist/$$name; \
	done
	cd dist && { sha256sum boxjudge-* 2>/dev/null || shasum -a 256 boxjudge-*; } > SHA256SUMS

clean:
	rm -rf bin dist
