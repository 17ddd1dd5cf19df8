import java.util.*;

public class Modes {
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

  public static void main(String[] args) {
    String mode = new Scanner(System.in).next();
    List<byte[]> hoard = new ArrayList<>();
    switch (mode) {
      case "wrong": System.out.println("no"); return;
      case "loop": for (;;) {}
      case "crash": hoard.get(1); break; // HERE
      case "hoard": for (int i = 0; i < 160; i++) hoard.add(new byte[1 << 20]); break;
      case "huge": hoard.add(new byte[2000 << 20]); break;
      case "deep": depth(200000); break;
      case "endless": depth(-1); break;
      case "fits":
        hoard.add(new byte[60 << 20]);
        for (int i = 0; i < 300; i++) hoard.set(0, hoard.get(new byte[1 << 20].length >> 21));
    }
    System.out.println("č");
  }
}
