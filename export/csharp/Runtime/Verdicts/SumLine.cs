using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A line of the itemised sum.</summary>
    public sealed class SumLine
    {
        internal SumLine(SumSource source, string text, long points, IReadOnlyList<string> itemIds)
        {
            Source = source;
            Text = text;
            Points = points;
            ItemIds = itemIds;
        }

        /// <summary>Where it comes from.</summary>
        public SumSource Source { get; }

        /// <summary>The line in English, for logs. The wording may change.</summary>
        public string Text { get; }

        /// <summary>What it adds to the total.</summary>
        public long Points { get; }

        /// <summary>The items that it is about.</summary>
        public IReadOnlyList<string> ItemIds { get; }
    }
}
