using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A custom property, as the project declares it. Exported values already include its default.</summary>
    public sealed class PropertyDeclaration
    {
        internal PropertyDeclaration()
        {
        }

        /// <summary>Its name.</summary>
        public string Id { get; internal set; }

        /// <summary>One of "text", "number", "flag", "choice", "color" and "file". Later exports may add words.</summary>
        public string Type { get; internal set; }

        /// <summary>The kinds of thing that can have it, such as "items".</summary>
        public IReadOnlyList<string> AppliesTo { get; internal set; }

        /// <summary>The values that a choice can have. It is empty for other types.</summary>
        public IReadOnlyList<string> Choices { get; internal set; }

        /// <summary>The lowest value of a number, if it has one.</summary>
        public double? Min { get; internal set; }

        /// <summary>The highest value of a number, if it has one.</summary>
        public double? Max { get; internal set; }

        /// <summary>Whether a number has no fraction.</summary>
        public bool Whole { get; internal set; }

        /// <summary>What it is for, or null.</summary>
        public string Description { get; internal set; }
    }
}
