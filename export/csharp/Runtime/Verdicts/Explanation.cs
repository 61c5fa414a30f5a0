using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>A verdict, with what a game needs to show how it came about.</summary>
    public sealed class Explanation
    {
        internal Explanation()
        {
        }

        /// <summary>The verdict, as <see cref="Scorer.Score"/> gives it.</summary>
        public Verdict Verdict { get; internal set; }

        /// <summary>One for each stroke, in order. It is empty on a special stage.</summary>
        public IReadOnlyList<ExplainedStroke> Strokes { get; internal set; }

        /// <summary>The items or areas that took part, once for each effect that they had.</summary>
        public IReadOnlyList<TouchedItem> Touched { get; internal set; }

        /// <summary>The itemised sum. Its points add up to the total.</summary>
        public IReadOnlyList<SumLine> Sum { get; internal set; }
    }
}
