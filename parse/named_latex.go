package parse

import "strings"

// latex is an environment of LaTeX's sudoku package, whose rows end in "|.".
var latex = passageFormat{
	opener: `\begin{sudoku`,
	closer: `\end{sudoku`,
	plain:  strings.NewReplacer("|.\n", "|\n", "|. ", "|\n", "|.\\", "|\n\\", "}|", "}\n|").Replace,
}
