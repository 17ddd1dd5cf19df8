const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const height = Number(words[0]);
const board = words.slice(2, 2 + height).map((row) => [...row]);

for (const word of words.slice(3 + height)) {
  let row = 0;
  let column = Number(word) - 1;
  const canSlideTo = (side) => board[row][side] === "." && board[row + 1][side] === ".";
  for (; row + 1 < height && board[row + 1][column] !== "#"; row++) {
    if (board[row + 1][column] === ".") continue;
    if (canSlideTo(column + 1)) column++;
    else if (canSlideTo(column - 1)) column--;
    else break;
  }
  board[row][column] = "o";
}
console.log(board.map((row) => row.join("")).join("\n"));
