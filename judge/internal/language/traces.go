package language

// What can go wrong, in the words that a student reads. None may depend on a run.
const (
	badIndex     = "an index was outside the bounds of an array, a list or a string"
	pastTheEnd   = "memory was read outside the array or block that it belongs to"
	overflow     = "memory was written outside the array or block that it belongs to"
	emptyTake    = "an element was taken from something empty"
	nothingThere = "a value was used that is null or missing"
	missingKey   = "a key was looked up that is not there"
	badPointer   = "memory was used that the program does not own, through a bad pointer or index"
	byZero       = "a number was divided by zero"
	deepCalls    = "calls were nested too deeply, as in endless recursion"
	hugeFrame    = "the stack was filled without recursion, as by a huge local array; make such an array global"
	noMemory     = "more memory was asked for than there is"
	badSize      = "an array was given a size that is negative or too large"
	badNumber    = "a text was read as a number, and is none"
	endOfInput   = "more input was read than there is"
	noFile       = "a file could not be opened"
	badAssertion = "an assertion failed"
	unknownName  = "a name was used that has no value yet"
	wrongType    = "a value was used in a way that its type does not allow"
	uncaught     = "an error was raised that nothing caught"
)

func sanitizerTrace() *trace {
	// Right programs take the address of an array's end, and walk through all of a matrix by way of its first row.
	const addressOnly, firstRow = `[(,=]\s*&\s*[\w.>-]+\[`, `|\w\[0\]\[`
	return &trace{
		report: `^.*: runtime error: |(?:^.*(?:terminate called|Assertion ).*\n(?:.*\n){0,3}?)?==\d+==ERROR: `,
		message: `runtime error: (.*)|ERROR: AddressSanitizer: (attempting [\w-]+|[\w-]+)|^((?:READ|WRITE) of size \d+)|is located (\d+ bytes .*?(?:region|variable '[^']*'))(?:.*( of size \d+))?|` +
			`('[^']*')(?: \(line \d+\))? <== .* (\w+flows) this|after throwing an instance of ('.*')|^ +what\(\): +(.*)|(Assertion .* failed)`,
		frame: `^frame (?P<file>.+?):(?P<line>\d+)(?: \(discriminator \d+\))?$|^(?P<file>.+?):(?P<line>\d+):\d+: runtime error`,
		fatal: `ERROR: AddressSanitizer: (?:{signal}|stack-overflow) `,
		kinds: []kind{
			{`^index -?\d+ out of bounds`, badIndex, misuse, addressOnly + firstRow},
			{`^Assertion '.*empty\(\)`, emptyTake, misuse, ""},
			{`^Assertion '.*(size\(\)|_Nm)`, badIndex, misuse, addressOnly},
			{`^Assertion '`, "a function of the library was called in a way that it does not allow", checkOnly, ""},
			{`^[\w-]*buffer-(over|under)flow; WRITE`, overflow, misuse, ""},
			{`^[\w-]*buffer-(over|under)flow`, pastTheEnd, misuse, ""},
			{`^[\w-]*use-after-`, "memory was used after it had been freed, or after its variable had ended", misuse, ""},
			{`^attempting`, "memory was freed twice, or had never been allocated", bug, ""},
			{`^[\w-]*param-overlap`, "memory was copied onto itself", checkOnly, ""},
			{`^(negative-size|variable length array)`, badSize, checkOnly, ""},
			{`^signed integer overflow`, "a result was too large for its integer type", checkOnly, ""},
			{`^execution reached the end`, "this function ended without returning its value", checkOnly, ""},
			{`^division by zero`, byZero, bug, ""},
			{`^FPE`, byZero, bug, ""},
			{`^(SEGV|BUS)`, badPointer, bug, ""},
			{`^stack-overflow`, deepCalls, recursion, ""},
			{`^'std::out_of_range'`, "an index or a key was outside its container, or a number outside its type", ifFatal, ""},
			{`^'std::(length_error|bad_array_new_length)'`, badSize, ifFatal, ""},
			{`^'std::invalid_argument'; sto`, badNumber, ifFatal, ""},
			{`^'`, uncaught, ifFatal, ""},
			{"^Assertion `", badAssertion, ifFatal, ""},
			{`^ABRT`, "the program was aborted", ifFatal, ""},
		},
	}
}

func pascalTrace() *trace {
	return &trace{
		message: `(Runtime error \d+) at|^(E[A-Z]\w+: .*)`,
		frame:   `^ +\$[0-9A-F]+ .*line (?P<line>\d+) of (?P<file>.+)$`,
		fatal:   `Runtime error {code} |An unhandled exception`,
		kinds: []kind{
			// The check cannot tell an index from a number that a right program lets wrap round, so this is no misuse.
			{`error 201|^ERangeError`, "an index or a value was outside its declared range", checkOnly, ""},
			{`error 200|^EDivByZero`, byZero, bug, ""},
			{`error 216|^EAccessViolation`, badPointer, bug, ""},
			{`error 106|^EConvertError|Invalid input`, badNumber, ifFatal, ""},
			{`error [235]$|^EInOutError: (File not found|Access denied)`, noFile, ifFatal, ""},
			{`.`, uncaught, ifFatal, ""},
		},
	}
}

func pythonTrace() *trace {
	return &trace{
		report: `Traceback \(most recent call last\):$`, message: `^  .*\n([A-Za-z_].*)`,
		frame: `^  File "(?P<file>.+)", line (?P<line>\d+)`, outermostFirst: true,
		fatal: `^Uncaught:$|^Exception in thread `,
		kinds: []kind{
			{`^IndexError: pop from`, emptyTake, bug, ""},
			{`^IndexError`, badIndex, bug, ""},
			{`^KeyError`, missingKey, bug, ""},
			{`^ZeroDivisionError`, byZero, bug, ""},
			{`^RecursionError`, deepCalls, recursion, ""},
			{`^(NameError|UnboundLocalError)`, unknownName, bug, ""},
			{`^(Type|Attribute)Error: .*NoneType`, nothingThere, bug, ""},
			{`^(Type|Attribute)Error`, wrongType, bug, ""},
			{`^AssertionError`, badAssertion, bug, ""},
			{`^ValueError: (invalid literal|could not convert)`, badNumber, ifFatal, ""},
			{`^ValueError: .* values to unpack`, "there were more or fewer values than names to take them", ifFatal, ""},
			{`^EOFError`, endOfInput, ifFatal, ""},
			{`^ModuleNotFoundError`, "a module was imported that is not installed", ifFatal, ""},
			{`^(FileNotFound|Permission)Error|Read-only file system`, noFile, ifFatal, ""},
			{`^MemoryError`, noMemory, ifFatal, ""},
			{`.`, uncaught, ifFatal, ""},
		},
	}
}

func javaTrace() *trace {
	// A message may go on for a few lines, but not into a "Caused by".
	const start = `(?:Exception in thread ".*?" |^Caused by: |^)([\pL\pN_$.]+(?:: .*)?)\n(?:[^\t\nC].*\n){0,3}?\tat `
	return &trace{
		// A frame of the library has its module and a slash before the class.
		report: start, message: `\A` + start, fatal: `Exception in thread "`,
		frame: `^\tat (?:(?P<package>[^/(\s]+)\.)?[^/(\s.]+\.[^/(\s.]+\((?P<file>[^():]+):(?P<line>\d+)\)`,
		kinds: []kind{
			{`^java\.lang\.\w*IndexOutOfBounds`, badIndex, bug, ""},
			{`^java\.lang\.NullPointer`, nothingThere, bug, ""},
			{`^java\.lang\.Arithmetic\w+: / by zero`, byZero, bug, ""},
			{`^java\.lang\.StackOverflow`, deepCalls, recursion, ""},
			{`^java\.lang\.NegativeArraySize`, badSize, bug, ""},
			{`^java\.lang\.ClassCast`, wrongType, bug, ""},
			{`^java\.util\.ConcurrentModification`, "a collection was changed while a loop went through it", bug, ""},
			{`^java\.util\.EmptyStack`, emptyTake, bug, ""},
			{`^java\.(lang\.NumberFormat|util\.InputMismatch)`, badNumber, ifFatal, ""},
			{`^java\.util\.NoSuchElement`, "more was taken from the input or from a collection than it holds", ifFatal, ""},
			{`^java\.(io\.FileNotFound|nio\.file\.)`, noFile, ifFatal, ""},
			{`.`, uncaught, ifFatal, ""},
		},
	}
}

func nodeTrace() *trace {
	return &trace{
		// Before an uncaught error, Node quotes the line that threw it. That is all there is if the error is no Error.
		report: `^.+:\d+\n.*\n\s*\^|^\w*Error\b.*\n +at `, message: `\A(\w*Error\b.*)`, fatal: `^Node\.js v\d`,
		frame: `(?:\A|^ +at (?:.*? \(|async )?)(?P<file>.+?):(?P<line>\d+)(?::\d+\)?)?(?: \{)?$`,
		kinds: []kind{
			{`^TypeError: .*(undefined|null)`, "a value was used that is undefined or null, as an index outside an array gives", bug, ""},
			{`^TypeError`, wrongType, bug, ""},
			{`^ReferenceError`, unknownName, bug, ""},
			{`^RangeError: Maximum call stack`, deepCalls, recursion, ""},
			{`^RangeError: Invalid (typed )?array length`, badSize, bug, ""},
			{`^Error: Cannot find module`, "a module was imported that is not installed", ifFatal, ""},
			{`^Error: (ENOENT|EROFS|EACCES)`, noFile, ifFatal, ""},
			{``, uncaught, ifFatal, ""},
		},
	}
}

func goTrace() *trace {
	const start = `(?:panic|fatal error): `
	return &trace{
		message: start + `(.*)`, frame: `^\t(?P<file>.+?):(?P<line>\d+)(?: |$)`, fatal: start,
		kinds: []kind{
			{`^runtime error: (index|slice bounds) out of range`, badIndex, bug, ""},
			{`^runtime error: .*nil pointer|^assignment to entry in nil map`, nothingThere, bug, ""},
			{`^runtime error: integer divide`, byZero, bug, ""},
			{`^runtime error: makeslice`, badSize, bug, ""},
			{`^interface conversion`, wrongType, bug, ""},
			{`^stack overflow`, deepCalls, recursion, ""},
			{`^all goroutines are asleep`, "the program waited for something that could never come", bug, ""},
			{`out of memory`, noMemory, ifFatal, ""},
			{`.`, uncaught, ifFatal, ""},
		},
	}
}

func rustTrace() *trace {
	// Before version 1.73 the message comes first, in quotes. Later panics only pass on the first.
	return &trace{
		message: `\A(?s:.*?)panicked at (?:'(.*)', |.*:\n(.*))`, fatal: `panicked at `,
		frame: `\A(?s:.*?)panicked at (?:'.*', )?(?P<file>.+?):(?P<line>\d+):\d+`,
		kinds: []kind{
			{`^index out of bounds|^Out of bounds|index \d+ (is )?out of (range|bounds)`, badIndex, bug, ""},
			{`^attempt to (divide|calculate the remainder)`, byZero, bug, ""},
			{"on a `None` value", nothingThere, bug, ""},
			{`^no entry found for key`, missingKey, bug, ""},
			{`ParseIntError`, badNumber, bug, ""},
			{`kind: (NotFound|PermissionDenied|ReadOnlyFilesystem)`, noFile, bug, ""},
			{`^assertion `, badAssertion, bug, ""},
			{``, uncaught, ifFatal, ""},
		},
	}
}
