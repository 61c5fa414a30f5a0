using System;
using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>One play: the strokes on a level, or the token on a special stage. It never changes.</summary>
    public sealed class Replay
    {
        /// <summary>The most strokes that a screen may have.</summary>
        public const int MaxStrokes = 1000;

        /// <summary>The most samples that a screen may have. Only scoring can count them.</summary>
        public const int MaxSamples = 100000;

        internal const double MaxNumber = 1e15;

        private Replay(string levelId)
        {
            if (string.IsNullOrEmpty(levelId))
            {
                throw new InputException("must not be empty", place: "level");
            }

            LevelId = levelId;
        }

        /// <summary>The id of the level or stage.</summary>
        public string LevelId { get; }

        /// <summary>The ink that was not erased, or null on a special stage.</summary>
        public IReadOnlyList<IReadOnlyList<PenPoint>> Strokes { get; private set; }

        /// <summary>The Shields spent.</summary>
        public int Shields { get; private set; }

        /// <summary>Where a stage's token came to rest, or null on a level.</summary>
        public BoardPoint? Token { get; private set; }

        /// <summary>The fingerprint of the board that it was recorded on, or null if its file gives none.</summary>
        public string RecordedOn { get; internal set; }

        /// <summary>The file that it was read from, for refusals, or null.</summary>
        internal string File { get; set; }

        /// <summary>The same points as <see cref="Strokes"/>, which the scorer reads without an interface call.</summary>
        internal PenPoint[][] Points { get; private set; }

        /// <summary>Makes the replay of a level. The points are copied.</summary>
        /// <exception cref="InputException">There are too many strokes, or a number can't be used.</exception>
        public static Replay OfStrokes(string levelId, IEnumerable<IEnumerable<PenPoint>> strokes, int shields = 0)
        {
            if (strokes == null)
            {
                throw new ArgumentNullException(nameof(strokes));
            }

            if (shields < 0)
            {
                throw new InputException("must be at least 0", place: "shields");
            }

            var copies = new List<PenPoint[]>();
            foreach (IEnumerable<PenPoint> stroke in strokes)
            {
                if (copies.Count == MaxStrokes)
                {
                    throw new InputException("a screen may have at most 1,000 strokes", place: "strokes");
                }

                copies.Add(CheckedCopy(stroke, copies.Count));
            }

            return new Replay(levelId)
            {
                Points = copies.ToArray(),
                Strokes = copies.ConvertAll<IReadOnlyList<PenPoint>>(Array.AsReadOnly).AsReadOnly(),
                Shields = shields,
            };
        }

        /// <summary>Makes the replay of a special stage, from where the token came to rest.</summary>
        /// <exception cref="InputException">A number can't be used.</exception>
        public static Replay OfToken(string stageId, BoardPoint token)
        {
            int bad = FirstUnusable(token.X, token.Y, 0);
            if (bad >= 0)
            {
                throw Unusable(FormattableString.Invariant($"token[{bad}]"));
            }

            return new Replay(stageId) { Token = token };
        }

        private static PenPoint[] CheckedCopy(IEnumerable<PenPoint> stroke, int index)
        {
            if (stroke == null)
            {
                throw new InputException("must be a list, not null", place: FormattableString.Invariant($"strokes[{index}]"));
            }

            PenPoint[] points = stroke.ToArray();
            for (int i = 0; i < points.Length; i++)
            {
                int bad = FirstUnusable(points[i].X, points[i].Y, points[i].Milliseconds ?? 0);
                if (bad >= 0)
                {
                    throw Unusable(FormattableString.Invariant($"strokes[{index}][{i}][{bad}]"));
                }
            }

            return points;
        }

        private static int FirstUnusable(double x, double y, double time) =>
            !IsUsable(x) ? 0 : !IsUsable(y) ? 1 : !IsUsable(time) ? 2 : -1;

        // NaN fails this comparison too.
        private static bool IsUsable(double number) => Math.Abs(number) <= MaxNumber;

        private static InputException Unusable(string place) =>
            new InputException("must be a number from -1e15 to 1e15", place: place);
    }
}
