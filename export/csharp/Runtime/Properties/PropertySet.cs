using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>
    /// The custom properties of one thing, with defaults and inheritance resolved. A getter gives null for a property
    /// that has no value, and throws <see cref="InputException"/> for a value of another type.
    /// </summary>
    public sealed class PropertySet
    {
        internal static readonly PropertySet Empty = new PropertySet(new JsonField(new Dictionary<string, object>(), null));

        private readonly JsonField values;

        internal PropertySet(JsonField values)
        {
            this.values = values.Detached();
            Names = values.Map(value => value.Value).Keys.ToList().AsReadOnly();
        }

        /// <summary>The properties that have a value.</summary>
        public IReadOnlyList<string> Names { get; }

        /// <summary>A text or a choice.</summary>
        public string GetText(string name) => values.Optional(name)?.Text();

        /// <summary>A number.</summary>
        public double? GetNumber(string name) => values.Optional(name)?.Number();

        /// <summary>A number that has no fraction.</summary>
        public int? GetInteger(string name) => values.Optional(name)?.Integer(int.MinValue);

        /// <summary>A flag.</summary>
        public bool? GetFlag(string name) => values.Optional(name)?.Flag();

        /// <summary>A colour.</summary>
        public Rgba? GetColor(string name) => values.Optional(name)?.Color();

        /// <summary>The path of a file, for <see cref="Bundle.ReadFile"/>.</summary>
        public string GetFile(string name) => values.Optional(name)?.PlainPath();
    }
}
