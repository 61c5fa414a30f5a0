using System;
using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Scores replays on one level or special stage. Keep it: it is reusable, and safe across threads.</summary>
    public sealed class Scorer
    {
        private readonly PreparedLevel level;
        private readonly PreparedStage stage;

        // A screen holds the working memory of one call. There are as many as have ever run at once.
        private readonly Stack<Screen> idleScreens = new Stack<Screen>();

        /// <summary>Prepares a board for scoring.</summary>
        public Scorer(Board board)
        {
            Board = board ?? throw new ArgumentNullException(nameof(board));
            if (board is Stage)
            {
                stage = new PreparedStage((Stage)board);
            }
            else
            {
                level = new PreparedLevel((Level)board);
            }
        }

        /// <summary>The level or special stage.</summary>
        public Board Board { get; }

        /// <summary>Gives a <see cref="LevelVerdict"/> on a level, and a <see cref="StageVerdict"/> on a stage.</summary>
        /// <remarks>The replay is scored on this board, whichever it names.</remarks>
        /// <exception cref="InputException">The replay does not suit the board, or has too much ink.</exception>
        public Verdict Score(Replay replay)
        {
            RequireSuitable(replay);
            return stage != null ? stage.Score(replay.Token.Value) : OnScreen<Verdict>(replay, screen => screen.Verdict);
        }

        /// <summary>Gives the verdict with its reasons. It takes longer than <see cref="Score"/>, and makes more garbage.</summary>
        /// <exception cref="InputException">The replay does not suit the board, or has too much ink.</exception>
        public Explanation Explain(Replay replay)
        {
            RequireSuitable(replay);
            return stage != null ? stage.Explain(replay.Token.Value) : OnScreen(replay, screen => LevelExplainer.Explain(screen));
        }

        private void RequireSuitable(Replay replay)
        {
            if (replay == null)
            {
                throw new ArgumentNullException(nameof(replay));
            }

            if (stage != null && replay.Token == null)
            {
                throw new InputException($"has strokes, but {Board.Id} is a special stage and is played with a token", replay.File);
            }

            if (stage == null && replay.Token != null)
            {
                throw new InputException($"has a token, but {Board.Id} is a level and is played with strokes", replay.File);
            }
        }

        private T OnScreen<T>(Replay replay, Func<Screen, T> read)
        {
            Screen screen;
            lock (idleScreens)
            {
                screen = idleScreens.Count > 0 ? idleScreens.Pop() : new Screen(level);
            }

            screen.Score(replay);
            T result = read(screen);

            // One huge screen should not hold its memory for the rest of the game.
            if (!screen.IsLarge)
            {
                lock (idleScreens)
                {
                    idleScreens.Push(screen);
                }
            }

            return result;
        }
    }
}
