using System;
using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>The rules of a special stage. It never changes.</summary>
    internal sealed class PreparedStage
    {
        private readonly Stage stage;
        private readonly ShapeSet shapes;

        public PreparedStage(Stage stage)
        {
            this.stage = stage;
            shapes = new ShapeSet(stage.Areas.SelectMany((area, index) => Polygon.PartsOf(area.Shape, index)));
        }

        public StageVerdict Score(BoardPoint token) => Judge(token, new List<int>());

        public Explanation Explain(BoardPoint token)
        {
            var areas = new List<int>();
            StageVerdict verdict = Judge(token, areas);
            var sum = new List<SumLine>();
            var touched = new List<TouchedItem>();
            int best = Best(areas);
            foreach (int index in areas)
            {
                Area area = stage.Areas[index];
                bool pays = !verdict.Deadly && Pays(index, best);
                int points = pays ? area.Points : 0;
                touched.Add(new TouchedItem(area.Id, area.Deadly ? TouchEffect.Deadly : TouchEffect.Area, points));
                if (!verdict.Deadly)
                {
                    string text = pays ? $"Area: {area.Id}" : $"Area: {area.Id} is touched too, but only the best pays";
                    sum.Add(new SumLine(SumSource.Area, text, points, new[] { area.Id }));
                }
            }

            if (verdict.Deadly)
            {
                string[] ids = touched.Where(area => area.Effect == TouchEffect.Deadly).Select(area => area.Id).ToArray();
                sum.Add(new SumLine(SumSource.Skull, $"Deadly: {string.Join(", ", ids)} makes the total 0", 0, ids));
            }

            if (areas.Count == 0)
            {
                string text = verdict.OffBoard ? "The token is off the board" : "The token touches no area";
                sum.Add(new SumLine(SumSource.Area, text, 0, Array.Empty<string>()));
            }

            return new Explanation { Verdict = verdict, Strokes = Array.Empty<ExplainedStroke>(), Touched = touched, Sum = sum };
        }

        private StageVerdict Judge(BoardPoint token, List<int> touched)
        {
            var board = new Box { Right = stage.Width, Bottom = stage.Height };
            if (!Lengths.AtMost(board.DistanceTo(token.X, token.Y), stage.TokenRadius))
            {
                return new StageVerdict { OffBoard = true };
            }

            shapes.FindTouched(token, stage.TokenRadius, touched);
            int best = Best(touched);
            long total = 0;
            foreach (int index in touched)
            {
                if (stage.Areas[index].Deadly)
                {
                    return new StageVerdict { Deadly = true };
                }

                total += Pays(index, best) ? stage.Areas[index].Points : 0;
            }

            return new StageVerdict { Total = total };
        }

        private bool Pays(int area, int best) => stage.Scoring == StageScoring.Sum || area == best;

        private int Best(List<int> touched)
        {
            int best = -1;
            foreach (int index in touched)
            {
                if (!stage.Areas[index].Deadly && (best < 0 || stage.Areas[index].Points > stage.Areas[best].Points))
                {
                    best = index;
                }
            }

            return best;
        }
    }
}
