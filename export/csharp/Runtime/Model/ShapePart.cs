using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>One piece of a filled contour. A ring lists each vertex once, in either winding.</summary>
    public sealed class ShapePart
    {
        internal ShapePart(IReadOnlyList<IReadOnlyList<BoardPoint>> rings)
        {
            Rings = rings;
        }

        /// <summary>The outer ring, then its holes.</summary>
        public IReadOnlyList<IReadOnlyList<BoardPoint>> Rings { get; }
    }
}
