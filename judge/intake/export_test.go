package intake

// The limits that the tests go past.
const (
	MaxSourceBytes   = maxSourceBytes
	MaxSourceFiles   = maxSourceFiles
	MaxUnpackedBytes = maxUnpackedBytes
)
