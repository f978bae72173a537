package intake

import (
	"path"
	"regexp"
	"strings"
	"sync"
)

// maxPathBytes leaves room for the class's own path within the system's limit.
const maxPathBytes = 800

// litter tells names apart. Only droppings are nobody's work; all else that it matches is set aside, and leaves a doubt.
var litter = sync.OnceValue(func() (litter struct{ dropping, toolFolder, backup *regexp.Regexp }) {
	litter.dropping = regexp.MustCompile(`(?is)^(__macosx|\._.*|\.ds_store|\.localized|icon\r|\.spotlight-v100|\.fseventsd|` +
		`(eh)?thumbs\.db|desktop\.ini|.*[:\x{f03a}]zone\.identifier|\.directory)$`)
	// It is given a folder's name after that of its parent.
	litter.toolFolder = regexp.MustCompile(`(?is)/(\..*|.*~|__pycache__|site-packages|node_modules|cmakefiles|.*\.dsym)$|` +
		`^target/(debug|release|(test-)?classes|generated-(test-)?sources)$`)
	litter.backup = regexp.MustCompile(`(?is)^(?:(.+?)(?:\.~\d+)?~|#(.+)#|\.(.+)\.sw[a-p]|(.+\.\w+)\.(?:bak|backup|old|orig|save|txt))$`)
	return litter
})

// isDropping reports whether an operating system made the file, unasked.
func isDropping(name string) bool { return litter().dropping.MatchString(path.Base(name)) }

func isHidden(name string) bool { return strings.HasPrefix(path.Base(name), ".") }

// originalOf returns the path of which this one is a backup or a renamed copy, or else the path itself.
func originalOf(name string) string {
	folder, base := path.Split(name)
	return folder + litter().backup.ReplaceAllString(base, "$1$2$3$4")
}

// listing collects the files of a folder or an archive. A tool's folder can hold
// more files than a whole class, so one entry stands for all that is in it.
type listing struct {
	files    []File
	standIns map[string]bool
}

// add reports whether the file itself was listed.
func (l *listing) add(file File) (listed bool, err error) {
	if len(l.files) >= maxClassFiles {
		return false, unreadablef("it holds more than %d files", maxClassFiles)
	}
	parent, end := "", -1
	for part := range strings.SplitSeq(file.Path, "/") {
		end += 1 + len(part)
		name, isFolder := file.Path[:end], file.folder || end < len(file.Path)
		switch {
		case isDropping(part):
			l.addStandIn(File{Path: parent, folder: true}) // a student with nothing else still gets a row
		case end > maxPathBytes:
			l.addStandIn(File{Path: name, unread: "nested too deeply"})
		case !isFolder || !litter().toolFolder.MatchString(path.Base(parent)+"/"+part) || isNamedByLMS(File{Path: part, folder: true}):
			parent = name
			continue
		case file.hasContent() || len(file.Path) > maxPathBytes:
			l.addStandIn(File{Path: name, unread: "a folder that is not searched"})
		default:
			l.addStandIn(File{Path: parent, folder: true})
		}
		return false, nil
	}
	l.files = append(l.files, file)
	return true, nil
}

func (l *listing) addStandIn(file File) {
	if l.standIns == nil {
		l.standIns = map[string]bool{}
	}
	if _, known := l.standIns[file.Path]; !known && file.Path != "" {
		l.files, l.standIns[file.Path] = append(l.files, file), !file.folder
	}
}

// covers reports whether an entry already stands for all that is at the path.
func (l *listing) covers(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if l.standIns[name] {
			return true
		}
	}
	return false
}

func (l *listing) sorted() []File {
	sortByPath(l.files)
	return l.files
}
