package a.b;
import static java.util.List.*;
@Tag("}") public final class Main { /* class X */ record R(int a) {}
  enum E { A; public static void main(String[] args) { var s = """
    "}"""; char c = '\''; } }
}
void main() {}
