package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var height, width, stones int
	fmt.Fscan(in, &height, &width)
	board := make([][]byte, height)
	for row := range board {
		fmt.Fscan(in, &board[row])
	}
	for fmt.Fscan(in, &stones); stones > 0; stones-- {
		var row, column int
		fmt.Fscan(in, &column)
		canSlideTo := func(side int) bool {
			return side >= 0 && side < width && board[row][side] == '.' && board[row+1][side] == '.'
		}
		for column--; row+1 < height && board[row+1][column] != '#'; row++ {
			if board[row+1][column] == '.' {
				continue
			} else if canSlideTo(column + 1) {
				column++
			} else if canSlideTo(column - 1) {
				column--
			} else {
				break
			}
		}
		board[row][column] = 'o'
	}
	for _, row := range board {
		fmt.Println(string(row))
	}
}
