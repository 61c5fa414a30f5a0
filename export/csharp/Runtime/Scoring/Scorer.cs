using System;

namespace Arkadia
{
    /// <summary>Scores replays on one level or special stage. Keep it: it is reusable, and safe across threads.</summary>
    public sealed class Scorer
    {
        /// <summary>Prepares a board for scoring.</summary>
        public Scorer(Board board)
        {
            Board = board ?? throw new ArgumentNullException(nameof(board));
        }

        /// <summary>The level or special stage.</summary>
        public Board Board { get; }

        /// <summary>Gives a <see cref="LevelVerdict"/> on a level, and a <see cref="StageVerdict"/> on a stage.</summary>
        /// <exception cref="InputException">The replay does not suit the board, or has too much ink.</exception>
        public Verdict Score(Replay replay) => throw new NotImplementedException();

        /// <summary>Gives the verdict with its reasons.</summary>
        /// <exception cref="InputException">The replay does not suit the board, or has too much ink.</exception>
        public Explanation Explain(Replay replay) => throw new NotImplementedException();
    }
}
