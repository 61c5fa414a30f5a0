using System;
using System.Linq;

namespace Arkadia
{
    /// <summary>Thrown for a file or a play that can't be used. The message is "file: place: reason".</summary>
    public sealed class InputException : Exception
    {
        /// <summary>Makes a refusal.</summary>
        public InputException(string reason, string file = null, string place = null, Exception innerException = null)
            : base(string.Join(": ", new[] { file, place, reason }.Where(part => !string.IsNullOrEmpty(part))), innerException)
        {
            Reason = reason;
            File = file;
            Place = place;
        }

        /// <summary>The file's name, or null if the input came from none.</summary>
        public string File { get; }

        /// <summary>Where in the input, such as "items[2].shape" or "line 3, column 7"; null for all of it.</summary>
        public string Place { get; }

        /// <summary>What is wrong, in English.</summary>
        public string Reason { get; }
    }
}
