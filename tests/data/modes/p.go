package main

import (
	"bytes"
	"fmt"
)

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + depth(n-1)
}

var hoard = make([][]byte, 160)

func main() {
	var mode string
	fmt.Scan(&mode)
	switch mode {
	case "wrong":
		fmt.Print("no")
	case "loop":
		for {
		}
	case "crash":
		fmt.Print(hoard[0][1]) // HERE
	case "hoard":
		for i := range hoard {
			hoard[i] = bytes.Repeat([]byte{1}, 1<<20)
		}
	case "huge":
		hoard[0] = bytes.Repeat([]byte{1}, 1<<32)
	case "deep":
		depth(200000)
	case "endless":
		depth(-1)
	case "fits":
		hoard[0] = bytes.Repeat([]byte{1}, 60<<20)
		for i := 0; i < 300; i++ {
			hoard[1] = bytes.Repeat([]byte{1}, 1<<20)
		}
	}
	fmt.Println("č")
}
