package explain

import (
	"fmt"

	"example.com/boxjudge/checker"
	"example.com/boxjudge/judge/result"
)

// nextStep says how to see the failure for oneself, and what to look for. Of a hidden failure it uses only the verdict.
func (l *lab) nextStep(w *result.Witness, fault *result.Fault) *result.NextStep {
	outcome := checker.Outcome{Verdict: l.start.Verdict}
	if w != nil && !w.Hidden {
		outcome = w.Outcome
	}
	step := &result.NextStep{LookFor: lookFor(outcome)}
	step.Build, step.Run = l.program.Commands(result.WitnessFile)
	if outcome.Verdict == checker.TimeLimitExceeded {
		step.LookFor = l.lookForWithTime(w)
	}
	const atFault = "Print the values that the faulty line uses, and follow them back to where they first go wrong."
	switch {
	case fault == nil:
	case outcome.Verdict == checker.RuntimeError:
		step.LookFor = atFault
	default:
		step.LookFor = "Mend the faulty line first, and see whether the failure stays. " + step.LookFor
	}
	if w == nil || w.Hidden {
		step.LookFor += " No input that you may see shows it, so write mazes of your own on the topics of the failed groups."
	}
	return step
}

func lookFor(o checker.Outcome) string {
	switch o.Reason {
	case checker.HitsWall, checker.WalksIntoBox, checker.PushesNothing, checker.BoxBlocked:
		return "Print where your program believes the player and the box to be after each move, and find the first move at which the replay differs."
	case checker.OffTarget:
		return "Print the state in which your search ends, and the moves that you follow back from it. See which of the two stops early."
	case checker.ExtraPushes, checker.ExtraWalks, checker.FalseImpossible:
		return "Print the maze as you have read it, and each state that your search takes up, with its pushes and walks. " +
			"Follow the best answer, and find its first state that is missing or dearer there."
	case checker.MissingAnswer:
		return "Print each maze to standard error as you have read it, and see how far the program gets. It must read standard input, and print on standard output."
	default:
	}
	return map[checker.Verdict]string{
		checker.WrongAnswer:         "Print each maze to standard error as you have read it, and replay your answers by hand.",
		checker.PresentationError:   `Compare your output with the sample's, sign by sign: "Maze #" and the number, then one word of the letters nsweNSWE or "Impossible.".`,
		checker.RuntimeError:        "Find the line at which it ends, from its error message or in a debugger. Print the indexes and sizes that it uses there.",
		checker.MemoryLimitExceeded: "Add up the sizes of your arrays, and print how long your queue gets. A maze has at most 160,000 states of box and player.",
		checker.OutputLimitExceeded: "Look at the end of the output for what repeats. Remove debugging lines, and see that each loop which prints comes to an end.",
	}[o.Verdict]
}

// lookForWithTime says whether the program is stuck, where the witness is too small for it to be slow.
func (l *lab) lookForWithTime(w *result.Witness) string {
	const loops = "Print a line in each loop to see which one goes on. A search must skip the states that it has seen, " +
		`and the program must stop reading at "0 0".`
	limit := l.start.TimeLimit
	if w != nil && !w.Hidden && l.witness != nil && cells(l.witness.mazes) <= smallWitness {
		return fmt.Sprintf("It does not finish even this tiny input within the limit of %v, so look for a loop that does not end, or for a wait. %s", limit, loops)
	}
	return fmt.Sprintf("The limit is %v of CPU time for a whole input. Time it on an empty maze of 20 x 20 and on an impossible one, "+
		"and count the states that it takes up: there are at most 160,000. %s", limit, loops)
}
