using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A font file of a bundle.</summary>
    public sealed class BundleFont
    {
        internal BundleFont()
        {
        }

        /// <summary>The family to take from the file.</summary>
        public string Family { get; internal set; }

        /// <summary>The paths of its licence's files.</summary>
        public IReadOnlyList<string> Licences { get; internal set; }
    }
}
