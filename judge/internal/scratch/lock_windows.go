package scratch

import (
	"io/fs"
	"os"
)

// On Windows nothing is swept.

func tryLock(*os.File) bool { return false }

func isOwn(fs.FileInfo) bool { return false }
