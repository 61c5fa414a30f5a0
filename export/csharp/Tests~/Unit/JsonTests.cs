using System;
using System.Linq;

namespace Arkadia.Unit
{
    internal static class JsonTests
    {
        private const string Head = "{\"format\": \"arkadia.replay\", \"version\": 1, \"level\": \"a\", \"token\": [1, 2],\n\"x\": ";

        public static void NumbersAtTheEndsOfTheRangeAreRoundedCorrectly()
        {
            Assert.Equal(0x7FEFFFFFFFFFFFFF, Bits("1.7976931348623158e308"));
            Assert.Equal(0x44B52D02C7E14AF6, Bits("1e23"));
            Assert.Equal(0x4340000000000000, Bits("9007199254740993"));
            Assert.Equal(0x4340000000000001, Bits("9007199254740993." + new string('0', 900) + "1"));
            Assert.Equal(0x000FFFFFFFFFFFFF, Bits("2.2250738585072011e-308"));
            Assert.Equal(1, Bits("2.4703282292062328e-324"));
            Assert.Equal(0, Bits("2.4703282292062327e-324"));
            Assert.Equal(0, Bits("1e-99999999999999999999"));
            Assert.Equal(long.MinValue, Bits("-0.0"));
            foreach (string endless in new[] { "1.7976931348623159e308", "9e308", "-1e99999999999999999999" })
            {
                Assert.Refused("properties.x: is too large to be a number", () => Bits(endless));
            }
        }

        public static void EscapesAreRead() =>
            Assert.Equal("\"\\/\b\f\n\r\tż😀", Holding(@"""\""\\\/\b\f\n\r\t\u017C\ud83d\ude00""").GetText("x"));

        public static void BadSyntaxHasALineAndColumn()
        {
            string[,] cases =
            {
                { "[1,]}", "9: has a comma before a closing bracket, which JSON does not allow" },
                { "-Infinity}", "6: is not valid JSON: -Infinity is not a number" },
                { "01}", "7: is not valid JSON: expected ',' or '}'" },
                { "1.}", "8: is not valid JSON: expected a digit" },
                { "1e+}", "9: is not valid JSON: expected a digit" },
                { "tru}", "6: is not valid JSON: expected a value" },
                { "{a: 1}}", "7: is not valid JSON: expected a name in double quotes" },
                { "\"😀\\u12g4\"}", "8: is not valid JSON: a backslash begins no known escape" },
                { "\"a\tb\"}", "8: is not valid JSON: a text holds a line break or control character" },
                { "\"a", "8: is not valid JSON: it ends where '\"' should follow" },
                { "1} 2", "9: is not valid JSON: more follows its end" },
                { "1, \"x\": 2}", "9: repeats the field 'x'" },
            };
            for (int i = 0; i < cases.GetLength(0); i++)
            {
                Assert.Refused("a.json: line 2, column " + cases[i, 1], () => ArkadiaJson.ParseReplay(Head + cases[i, 0], "a.json"));
            }

            Assert.Refused("line 1, column 1: is empty", () => ArkadiaJson.ParseBoard("\uFEFF"));
        }

        public static void DepthAndSizeAreLimited()
        {
            Assert.Equal("a", ArkadiaJson.ParseReplay(Head + new string('[', 899) + new string(']', 899) + "}").LevelId);
            Assert.Refused(
                "line 2, column 905: is nested deeper than the limit of 900 levels",
                () => ArkadiaJson.ParseReplay(Head + new string('[', 100000)));
            Assert.Equal(
                "has more lists and objects than the limit of 2,000,000",
                Assert.Throws<InputException>(() => ArkadiaJson.ParseReplay("[" + string.Concat(Enumerable.Repeat("[],", 2000000)))).Reason);
            Assert.Refused("is larger than the limit of 64 MiB", () => ArkadiaJson.ParseReplay(new string(' ', (64 << 20) + 1)));
        }

        public static void ARefusalHasItsFilePlaceAndCause()
        {
            string json = Head.Replace("\"token\": [1, 2]", "\"strokes\": [[], [[1, -2.5e15]]]") + "0}";
            InputException refusal = Assert.Throws<InputException>(() => ArkadiaJson.ParseReplay(json, "a.json"));
            Assert.Equal("a.json", refusal.File);
            Assert.Equal("strokes[1][0][1]", refusal.Place);
            Assert.Equal("must be at least -1,000,000,000,000,000, not -2.5E+15", refusal.Reason);
        }

        public static void AReplayIsWrittenWhole()
        {
            PenPoint[][] strokes = { new[] { new PenPoint(-0.1, 0.1 + 0.2), new PenPoint(1e-7, 3, 16.5) }, new PenPoint[0] };
            string json = ArkadiaJson.Write(Replay.OfStrokes("ż\"", strokes, 2), "abc");
            Assert.Equal(
                "{\"format\": \"arkadia.replay\", \"version\": 1, \"level\": \"\\u017c\\\"\", \"recorded_on\": \"abc\", \"shields\": 2, "
                    + "\"strokes\": [[[-0.1, 0.30000000000000004], [1E-07, 3, 16.5]], []]}",
                json);
            Assert.Equal(json, ArkadiaJson.Write(ArkadiaJson.ParseReplay(json)));
        }

        private static long Bits(string number) => BitConverter.DoubleToInt64Bits(Holding(number).GetNumber("x").Value);

        private static PropertySet Holding(string value) => ArkadiaJson.ParseBoard(
            "{\"format\": \"arkadia.stage\", \"version\": 1, \"id\": \"a\", \"board\": {\"width\": 9, \"height\": 9}, \"scoring\": \"sum\", "
                + "\"start\": [1, 1], \"token_radius\": 1, \"areas\": [], \"properties\": {\"x\": " + value + "}}").Properties;
    }
}
