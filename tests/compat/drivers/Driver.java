import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Answers steps with java.util.Random. */
final class Driver {
  private Random random;

  public static void main(String[] args) throws IOException {
    Driver driver = new Driver();
    List<String> lines = new ArrayList<>();
    lines.add(System.getProperty("java.runtime.name") + " " + Runtime.version());
    for (String step : Files.readAllLines(Path.of(args[0]))) {
      try {
        lines.add(driver.answer(step.split(" ")));
      } catch (IllegalArgumentException refusal) {
        lines.add("!");
      }
    }
    System.out.println(String.join("\n", lines));
  }

  private String answer(String[] step) {
    return switch (step[0]) {
      case "Java.new" -> start(Long.parseLong(step[1]));
      case "Java.from_text" -> start(text(step[1]).hashCode());
      case "Java.next_int" -> "" + random.nextInt();
      case "Java.next_int_below" -> "" + random.nextInt(Integer.parseInt(step[1]));
      case "Java.next_int_from" ->
          "" + random.nextInt(Integer.parseInt(step[1]), Integer.parseInt(step[2]));
      case "Java.next_long" -> "" + random.nextLong();
      case "Java.next_long_below" -> "" + random.nextLong(Long.parseLong(step[1]));
      case "Java.next_long_from" ->
          "" + random.nextLong(Long.parseLong(step[1]), Long.parseLong(step[2]));
      case "Java.next_bytes" -> bytes(Integer.parseInt(step[1]));
      case "Java.next_float" -> spell(random.nextFloat());
      case "Java.next_double" -> spell(random.nextDouble());
      case "Java.next_boolean" -> random.nextBoolean() ? "1" : "0";
      case "Java.next_gaussian" -> spell(random.nextGaussian());
      case "Java.shuffle" -> shuffled(Integer.parseInt(step[1]));
      default -> throw new UnsupportedOperationException(step[0]);
    };
  }

  private String start(long seed) {
    random = new Random(seed);
    return "";
  }

  private String bytes(int n) {
    byte[] bytes = new byte[n];
    random.nextBytes(bytes);
    return String.join(
        " ", IntStream.range(0, n).mapToObj(i -> "" + Byte.toUnsignedInt(bytes[i])).toList());
  }

  private String shuffled(int n) {
    List<String> items = new ArrayList<>(IntStream.range(0, n).mapToObj(String::valueOf).toList());
    Collections.shuffle(items, random);
    return String.join(" ", items);
  }

  private static String text(String field) {
    // This decoder would take a plus for a space.
    String encoded = field.substring(1, field.length() - 1).replace("+", "%2B");
    return URLDecoder.decode(encoded, StandardCharsets.UTF_8);
  }

  private static String spell(double value) {
    return String.format("0x%016x", Double.doubleToRawLongBits(value));
  }
}
