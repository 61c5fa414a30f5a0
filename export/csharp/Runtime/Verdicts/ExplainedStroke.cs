using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>The ink of one stroke, and why it scored as it did.</summary>
    public sealed class ExplainedStroke
    {
        internal ExplainedStroke()
        {
        }

        /// <summary>The centre line that counts, with any strokes joined to it. A dot has one point.</summary>
        public IReadOnlyList<BoardPoint> Ink { get; internal set; }

        /// <summary>The ends of the segment that closes a loop. It is empty for other kinds.</summary>
        public IReadOnlyList<BoardPoint> Closing { get; internal set; }

        /// <summary>The centre line that a laser cut off. It is empty if none did.</summary>
        public IReadOnlyList<BoardPoint> CutOff { get; internal set; }

        /// <summary>The mission that it fulfils, or null.</summary>
        public Mission Mission { get; internal set; }

        /// <summary>All that happened to it, in the order of the rules.</summary>
        public IReadOnlyList<Reason> Reasons { get; internal set; }

        /// <summary>The reasons that make it invalid.</summary>
        public IEnumerable<Reason> Faults => Reasons.Where(reason => reason.IsFault);
    }
}
