using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>What the manifest says about a level or stage.</summary>
    public sealed class BoardEntry
    {
        internal BoardEntry()
        {
        }

        /// <summary>The path of its JSON file.</summary>
        public string File { get; internal set; }

        /// <summary>The path of its scene, or null if the bundle has no scenes.</summary>
        public string SceneFile { get; internal set; }

        /// <summary>Changes with all that bears on a verdict. Replays record it. It is null in an older bundle.</summary>
        public string Fingerprint { get; internal set; }

        /// <summary>The highest total that the solver found, if it was exported. A player may beat it.</summary>
        public long? BestFound { get; internal set; }

        /// <summary>The path of a replay with that total, or null.</summary>
        public string DemonstrationFile { get; internal set; }

        /// <summary>Its largest finished picture, by language. It is empty with only scenes.</summary>
        public IReadOnlyDictionary<string, string> Pictures { get; internal set; }

        /// <summary>Its finished pictures by their longer side, such as "1200", and then by language.</summary>
        public IReadOnlyDictionary<string, IReadOnlyDictionary<string, string>> Sizes { get; internal set; }

        /// <summary>Its thumbnail, by language.</summary>
        public IReadOnlyDictionary<string, string> Thumbnails { get; internal set; }
    }
}
