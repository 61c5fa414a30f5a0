using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A bundle's finished text in one language.</summary>
    public sealed class LocalizedText
    {
        internal LocalizedText()
        {
        }

        /// <summary>A code such as "en" or "pt-BR".</summary>
        public string Language { get; internal set; }

        /// <summary>Whether the language is written from the right.</summary>
        public bool RightToLeft { get; internal set; }

        /// <summary>Plain text, never markup, by key. Every language has the same keys.</summary>
        public IReadOnlyDictionary<string, string> Strings { get; internal set; }

        /// <summary>For each key with no finished translation, the language that stands in.</summary>
        public IReadOnlyDictionary<string, string> Fallbacks { get; internal set; }

        /// <summary>How the scenes' texts are set, by key. It is empty without scenes.</summary>
        public IReadOnlyDictionary<string, Caption> Captions { get; internal set; }
    }
}
