package parse

// simpleSudokuFrame stands above each grid that Simple Sudoku and HoDoKu copy to
// the clipboard: first the clues, and then the player's board.
const simpleSudokuFrame = "*-----------*"
