using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Arkadia
{
    /// <summary>Writes JSON on one line, in ASCII, so that no encoding can spoil it.</summary>
    internal static class JsonWriter
    {
        /// <summary>Takes null, a bool, number or string, a sequence of values, or <see cref="Fields"/>.</summary>
        public static string Write(object value)
        {
            if (value == null || value is bool)
            {
                return value == null ? "null" : (bool)value ? "true" : "false";
            }

            if (value is string)
            {
                return Quote((string)value);
            }

            if (value is Fields)
            {
                return "{" + string.Join(", ", ((Fields)value).Select(field => Quote(field.Key) + ": " + Write(field.Value))) + "}";
            }

            if (value is IEnumerable)
            {
                return "[" + string.Join(", ", ((IEnumerable)value).Cast<object>().Select(Write)) + "]";
            }

            return value is double ? JsonNumber.Format((double)value) : Convert.ToString(value, CultureInfo.InvariantCulture);
        }

        private static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char unit in text)
            {
                if (unit < ' ' || unit > '~')
                {
                    quoted.Append("\\u").Append(((int)unit).ToString("x4", CultureInfo.InvariantCulture));
                }
                else
                {
                    quoted.Append(unit == '"' || unit == '\\' ? "\\" : "").Append(unit);
                }
            }

            return quoted.Append('"').ToString();
        }

        /// <summary>An object's fields, in the order in which they are written.</summary>
        internal sealed class Fields : List<KeyValuePair<string, object>>
        {
            public void Add(string name, object value) => Add(new KeyValuePair<string, object>(name, value));
        }
    }
}
