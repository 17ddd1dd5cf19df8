import java.util.Scanner;

public class Kamenje {
  static char[][] board;

  static boolean isFree(int row, int column) {
    return row < board.length && column >= 0 && column < board[0].length
        && board[row][column] == '.';
  }

  static void drop(int column) {
    int row = 0;
    for (; row + 1 < board.length && board[row + 1][column] != '#'; row++) {
      if (isFree(row + 1, column)) continue;
      if (isFree(row, column + 1) && isFree(row + 1, column + 1)) column++;
      else if (isFree(row, column - 1) && isFree(row + 1, column - 1)) column--;
      else break;
    }
    board[row][column] = 'o';
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    board = new char[in.nextInt()][in.nextInt()];
    for (int row = 0; row < board.length; row++) board[row] = in.next().toCharArray();
    for (int stones = in.nextInt(); stones > 0; stones--) drop(in.nextInt() - 1);
    for (char[] row : board) System.out.println(row);
  }
}
