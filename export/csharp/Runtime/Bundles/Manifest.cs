using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>What a bundle holds. Paths are from the bundle's root, with forward slashes.</summary>
    public sealed class Manifest
    {
        internal Manifest()
        {
        }

        /// <summary>What the studio calls this export, or null.</summary>
        public string ReleaseName { get; internal set; }

        /// <summary>The key of the campaign's title.</summary>
        public string TitleKey { get; internal set; }

        /// <summary>The language that the text was written in.</summary>
        public string SourceLanguage { get; internal set; }

        /// <summary>The exported languages. The first is the default.</summary>
        public IReadOnlyList<string> Languages { get; internal set; }

        /// <summary>The worlds that have an exported level, in order.</summary>
        public IReadOnlyList<World> Worlds { get; internal set; }

        /// <summary>The special stages, in order.</summary>
        public IReadOnlyList<string> StageIds { get; internal set; }

        /// <summary>Every level and stage, by id.</summary>
        public IReadOnlyDictionary<string, BoardEntry> Boards { get; internal set; }

        /// <summary>The pranks and powers that a match begins with, or null in an older bundle.</summary>
        public TokenPile Rewards { get; internal set; }

        /// <summary>The penalties that a match begins with, or null in an older bundle.</summary>
        public TokenPile Penalties { get; internal set; }

        /// <summary>The fonts that the scenes' texts are set in, by path.</summary>
        public IReadOnlyDictionary<string, BundleFont> Fonts { get; internal set; }

        /// <summary>The project's custom properties.</summary>
        public IReadOnlyList<PropertyDeclaration> DeclaredProperties { get; internal set; }

        /// <summary>The path of a JSON Schema for their values, or null if there are none.</summary>
        public string PropertySchema { get; internal set; }

        /// <summary>The custom properties of each family that has any.</summary>
        public IReadOnlyDictionary<string, PropertySet> FamilyProperties { get; internal set; }

        /// <summary>The SHA-256 of every other file, by path.</summary>
        public IReadOnlyDictionary<string, string> Files { get; internal set; }
    }
}
