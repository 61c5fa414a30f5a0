using System;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Text.RegularExpressions;
using static System.FormattableString;

namespace Arkadia
{
    /// <summary>A parsed value that knows its place. It is read as a type, and refuses the file if it has another.</summary>
    internal sealed class JsonField
    {
        private const int LongestQuote = 40;

        private readonly JsonField parent;
        private readonly string name;
        private readonly int index;

        public JsonField(object value, string file)
        {
            Value = value;
            File = file;
        }

        private JsonField(object value, JsonField parent, string name, int index)
            : this(value, parent.File)
        {
            this.parent = parent;
            this.name = name;
            this.index = index;
        }

        public object Value { get; }

        public string File { get; }

        /// <summary>The value as a refusal quotes it.</summary>
        public string Quoted
        {
            get
            {
                if (Value is List<object> || Value is Dictionary<string, object>)
                {
                    return Value is List<object> ? "a list" : "a set of fields";
                }

                if (Value is double && double.IsInfinity((double)Value))
                {
                    return "an endless number";
                }

                var text = Value as string;
                return JsonWriter.Write(text?.Length > LongestQuote ? text.Substring(0, LongestQuote) + "..." : Value);
            }
        }

        private string Place =>
            parent == null ? null
            : name == null ? Invariant($"{parent.Place}[{index}]")
            : parent.parent == null ? name : parent.Place + "." + name;

        private Dictionary<string, object> Fields => Value as Dictionary<string, object> ?? throw MustBe("a set of fields");

        public JsonField this[string field] => Optional(field) ?? throw Refusal($"the field '{field}' is missing");

        /// <summary>The field, or null if it is absent. A JSON null is not absent.</summary>
        public JsonField Optional(string field)
        {
            object value;
            return Fields.TryGetValue(field, out value) ? new JsonField(value, this, field, 0) : null;
        }

        /// <summary>The field, or an object with no fields if it is absent.</summary>
        public JsonField OrEmpty(string field) => Optional(field) ?? new JsonField(new Dictionary<string, object>(), this, field, 0);

        /// <summary>
        /// A field that the first release did not have, or null. A studio may have used the name for its own data, so a
        /// value that <paramref name="read"/> refuses counts as absent.
        /// </summary>
        public T Later<T>(string field, Func<JsonField, T> read)
        {
            JsonField found = Optional(field);
            try
            {
                return found == null ? default(T) : read(found);
            }
            catch (InputException)
            {
                return default(T);
            }
        }

        /// <summary>A later field that is a table. It is empty if it is absent or has another form.</summary>
        public IReadOnlyDictionary<string, T> LaterMap<T>(string field, Func<JsonField, T> read) =>
            Later(field, table => table.Map(read)) ?? None<T>();

        public static IReadOnlyDictionary<string, T> None<T>() => new ReadOnlyDictionary<string, T>(new Dictionary<string, T>());

        /// <summary>The same value and place, without keeping the rest of the file in memory.</summary>
        public JsonField Detached() => new JsonField(Value, new JsonField(null, File), Place, 0);

        public JsonField RequiredIf(bool required, string field) => required ? this[field] : Optional(field);

        public bool Flag() => Value is bool ? (bool)Value : throw MustBe("true or false");

        public string Text() => Value as string ?? throw MustBe("text");

        /// <summary>Text whose length is limited, in code points as JSON Schema counts it.</summary>
        public string Text(int longest)
        {
            string text = Text();
            if (text.Length > longest && text.Length - text.Where((_, i) => char.IsSurrogatePair(text, i)).Count() > longest)
            {
                throw Refusal(Invariant($"is longer than the limit of {longest:N0} characters"));
            }

            return text;
        }

        public string Text(Regex pattern, string described) => pattern.IsMatch(Text()) ? Text() : throw MustBe(described);

        public double Number(double lowest = double.MinValue, double highest = double.MaxValue)
        {
            double number = Value is double ? (double)Value : throw MustBe("a number");
            if (double.IsInfinity(number))
            {
                throw Refusal("is too large to be a number");
            }

            if (number < lowest || number > highest)
            {
                throw MustBe(number < lowest ? Invariant($"at least {lowest:N0}") : Invariant($"at most {highest:N0}"));
            }

            return number;
        }

        public double Positive(double highest = double.MaxValue) =>
            Number(highest: highest) > 0 ? (double)Value : throw MustBe("more than 0");

        /// <summary>A whole number of any size. As in JSON Schema, 2.0 is one.</summary>
        public double Whole(double lowest = double.MinValue, double highest = double.MaxValue) =>
            Value is double && Math.Floor((double)Value) == (double)Value ? Number(lowest, highest) : throw MustBe("a whole number");

        public int Integer(int lowest, int highest = int.MaxValue) => (int)Whole(lowest, highest);

        public T Choice<T>(Words<T> words)
        {
            T chosen;
            return words.TryRead(Value as string, out chosen) ? chosen : throw MustBe(words.ToString());
        }

        public T[] Array<T>(Func<JsonField, T> read, int fewest = 0, int most = int.MaxValue)
        {
            List<object> entries = Value as List<object> ?? throw MustBe("a list");
            if (entries.Count < fewest || entries.Count > most)
            {
                string limit = fewest == most ? "exactly" : entries.Count < fewest ? "at least" : "at most";
                int bound = entries.Count < fewest ? fewest : most;
                throw Refusal(Invariant($"must have {limit} {bound:N0} {(bound == 1 ? "entry" : "entries")}, not {entries.Count:N0}"));
            }

            var values = new T[entries.Count];
            for (int i = 0; i < values.Length; i++)
            {
                values[i] = read(new JsonField(entries[i], this, null, i));
            }

            return values;
        }

        public IReadOnlyList<T> List<T>(Func<JsonField, T> read, int fewest = 0, int most = int.MaxValue) =>
            new ReadOnlyCollection<T>(Array(read, fewest, most));

        public IReadOnlyList<T> OptionalList<T>(string field, Func<JsonField, T> read) => Optional(field)?.List(read) ?? new T[0];

        public double[] Numbers(int count) => Array(entry => entry.Number(), count, count);

        /// <summary>An object's fields: all, or those of <paramref name="known"/> that it has.</summary>
        public IReadOnlyDictionary<string, T> Map<T>(Func<JsonField, T> read, string[] known = null) =>
            Map((_, field) => read(field), known);

        public IReadOnlyDictionary<string, T> Map<T>(Func<string, JsonField, T> read, string[] known = null) =>
            new ReadOnlyDictionary<string, T>(
                Fields.Keys.Where(key => known == null || known.Contains(key)).ToDictionary(key => key, key => read(key, this[key])));

        public InputException Refusal(string reason) => new InputException(reason, File, Place);

        public InputException MustBe(string wanted) => Refusal($"must be {wanted}, not {Quoted}");
    }
}
