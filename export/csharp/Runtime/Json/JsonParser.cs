using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using static System.FormattableString;

namespace Arkadia
{
    /// <summary>Strict JSON, read into dictionaries, lists, strings, doubles, bools and nulls.</summary>
    internal sealed class JsonParser
    {
        public const int MaxBytes = 64 << 20;
        private const int MaxDepth = 900;
        private const int MaxContainers = 2000000;
        private const string Escapes = "\"\\/bfnrt";
        private const string Escaped = "\"\\/\b\f\n\r\t";

        private readonly string text;
        private readonly string file;
        private int at;
        private int containers;

        private JsonParser(string text, string file)
        {
            this.text = text.Length > 0 && text[0] == '\uFEFF' ? text.Substring(1) : text;
            this.file = file;
        }

        private char Next => at < text.Length ? text[at] : '\0';

        public static JsonField Parse(byte[] json, string file)
        {
            RefuseIfLarge((json ?? throw new ArgumentNullException(nameof(json))).Length, file);
            return Parse(Decode(json, file), file);
        }

        public static JsonField Parse(string json, string file)
        {
            RefuseIfLarge((json ?? throw new ArgumentNullException(nameof(json))).Length, file);
            return new JsonField(new JsonParser(json, file).Document(), file);
        }

        private static void RefuseIfLarge(int length, string file)
        {
            if (length > MaxBytes)
            {
                throw InputFile.TooLarge(file, MaxBytes);
            }
        }

        // Windows PowerShell writes UTF-16, with a byte order mark.
        private static string Decode(byte[] json, string file)
        {
            int mark = json.Length < 2 ? 0 : (json[0] << 8) | json[1];
            bool wide = mark == 0xFFFE || mark == 0xFEFF;
            if (!wide && Array.IndexOf(json, (byte)0) >= 0)
            {
                throw new InputException("is not UTF-8 text (it has zero bytes, as UTF-16 does); save the file as UTF-8", file);
            }

            Encoding encoding = wide ? new UnicodeEncoding(mark == 0xFEFF, false, true) : (Encoding)new UTF8Encoding(false, true);
            try
            {
                return encoding.GetString(json);
            }
            catch (DecoderFallbackException error)
            {
                int line = 1 + json.Take(error.Index).Count(unit => unit == '\n');
                throw new InputException("is not UTF-8 text; save the file as UTF-8", file, Invariant($"line {line}"));
            }
        }

        private object Document()
        {
            SkipSpace();
            if (at == text.Length)
            {
                throw Refusal("is empty");
            }

            object value = Value(0);
            SkipSpace();
            return at == text.Length ? value : throw Invalid("more follows its end");
        }

        private object Value(int depth)
        {
            SkipSpace();
            switch (Next)
            {
                case '{':
                    return Fields(depth + 1);
                case '[':
                    return Entries(depth + 1);
                case '"':
                    return Text();
                case 't':
                    return Word("true", true);
                case 'f':
                    return Word("false", false);
                case 'n':
                    return Word("null", null);
                default:
                    return Number();
            }
        }

        private Dictionary<string, object> Fields(int depth)
        {
            var fields = new Dictionary<string, object>();
            for (bool more = Open(depth, '}'); more; more = Continues('}'))
            {
                int start = at;
                string name = Next == '"' ? Text() : throw Expected("a name in double quotes");
                if (fields.ContainsKey(name))
                {
                    at = start;
                    throw Refusal($"repeats the field '{name}'");
                }

                SkipSpace();
                fields.Add(name, Take(':') ? Value(depth) : throw Expected("':'"));
            }

            return fields;
        }

        private List<object> Entries(int depth)
        {
            var entries = new List<object>();
            for (bool more = Open(depth, ']'); more; more = Continues(']'))
            {
                entries.Add(Value(depth));
            }

            return entries;
        }

        private bool Open(int depth, char closing)
        {
            if (depth > MaxDepth)
            {
                throw Refusal(Invariant($"is nested deeper than the limit of {MaxDepth} levels"));
            }

            if (++containers > MaxContainers)
            {
                throw Refusal(Invariant($"has more lists and objects than the limit of {MaxContainers:N0}"));
            }

            at++;
            SkipSpace();
            return !Take(closing);
        }

        private bool Continues(char closing)
        {
            SkipSpace();
            if (Take(closing))
            {
                return false;
            }

            if (!Take(','))
            {
                throw Expected($"',' or '{closing}'");
            }

            SkipSpace();
            if (Next == closing)
            {
                throw Refusal("has a comma before a closing bracket, which JSON does not allow");
            }

            return true;
        }

        private string Text()
        {
            var read = new StringBuilder();
            for (at++; !Take('"');)
            {
                if (Next < ' ')
                {
                    throw at == text.Length ? Expected("'\"'") : Invalid("a text holds a line break or control character");
                }

                read.Append(Take('\\') ? Escape() : text[at++]);
            }

            return read.ToString();
        }

        private char Escape()
        {
            int simple = Escapes.IndexOf(Next);
            if (simple >= 0)
            {
                at++;
                return Escaped[simple];
            }

            string hex = Next == 'u' && at + 5 <= text.Length ? text.Substring(at + 1, 4) : null;
            if (hex == null || !hex.All(Uri.IsHexDigit))
            {
                at--;
                throw Invalid("a backslash begins no known escape");
            }

            at += 5;
            return (char)int.Parse(hex, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture);
        }

        private object Word(string word, object value)
        {
            if (!Follows(word))
            {
                throw Expected("a value");
            }

            at += word.Length;
            return value;
        }

        private double Number()
        {
            int start = at;
            Take('-');
            if (!Take('0') && !TakeDigits())
            {
                at = start;
                string word = Array.Find(new[] { "NaN", "Infinity", "-Infinity" }, Follows);
                throw word == null ? Expected("a value") : Invalid(word + " is not a number");
            }

            if (Take('.') && !TakeDigits())
            {
                throw Expected("a digit");
            }

            if (Take('e') || Take('E'))
            {
                at += Next == '+' || Next == '-' ? 1 : 0;
                if (!TakeDigits())
                {
                    throw Expected("a digit");
                }
            }

            return JsonNumber.Parse(text, start, at);
        }

        private bool Follows(string word) => string.CompareOrdinal(text, at, word, 0, word.Length) == 0;

        private bool Take(char wanted)
        {
            bool found = Next == wanted;
            at += found ? 1 : 0;
            return found;
        }

        private bool TakeDigits()
        {
            int start = at;
            while (Next >= '0' && Next <= '9')
            {
                at++;
            }

            return at > start;
        }

        private void SkipSpace()
        {
            while (Next == ' ' || Next == '\n' || Next == '\r' || Next == '\t')
            {
                at++;
            }
        }

        private InputException Expected(string what) =>
            Invalid(at == text.Length ? $"it ends where {what} should follow" : $"expected {what}");

        private InputException Invalid(string cause) => Refusal("is not valid JSON: " + cause);

        private InputException Refusal(string reason)
        {
            int line = 1, column = 1;
            for (int i = 0; i < at; i++)
            {
                line += text[i] == '\n' ? 1 : 0;
                column = text[i] == '\n' ? 1 : char.IsLowSurrogate(text[i]) ? column : column + 1;
            }

            return new InputException(reason, file, Invariant($"line {line}, column {column}"));
        }
    }
}
