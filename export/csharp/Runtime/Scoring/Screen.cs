using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Takes one replay after another through the steps of the rules. Only one thread may use it at a time.</summary>
    internal sealed class Screen
    {
        private const int MostSamplesKept = 10000;

        private readonly List<Stroke> spareStrokes = new List<Stroke>();
        private readonly SegmentTree sampleTree = new SegmentTree();
        private readonly Lasers lasers;
        private readonly Assignment assignment;

        public Screen(PreparedLevel level)
        {
            Level = level;
            lasers = new Lasers(level);
            assignment = new Assignment(level);
            Touches = new Touches(level);
        }

        public PreparedLevel Level { get; }

        public List<Stroke> Strokes { get; } = new List<Stroke>();

        /// <summary>The strokes whose kind is not None.</summary>
        public List<Stroke> Drawings { get; } = new List<Stroke>();

        public Touches Touches { get; }

        public LevelVerdict Verdict { get; private set; }

        /// <summary>The first drawing that makes the screen void, if it is.</summary>
        public Stroke Culprit { get; private set; }

        public bool IsLarge { get; private set; }

        public void Score(Replay replay)
        {
            TakeStrokes(replay.Points.Length);
            IsLarge = Paths.Trace(Level, replay, Strokes) > MostSamplesKept;
            Drawings.Clear();
            foreach (Stroke stroke in Strokes)
            {
                Kinds.Classify(Level, stroke, sampleTree);
                if (stroke.Kind == DrawingKind.Line)
                {
                    lasers.Run(stroke);
                }

                if (stroke.Kind != DrawingKind.None)
                {
                    stroke.BuildInk();
                    Faults.FindOwn(Level, stroke, sampleTree);
                    Drawings.Add(stroke);
                }
            }

            Faults.FindOverlaps(Level, Drawings);
            Verdict = new LevelVerdict { Void = FindVoid() };
            var drawings = new Drawing[Strokes.Count];
            foreach (Stroke stroke in Strokes)
            {
                stroke.IsValid = stroke.Kind != DrawingKind.None && Verdict.Void == null && !stroke.HasOwnFault && stroke.Overlaps == null;
                drawings[stroke.Index] = new Drawing(stroke.Kind, stroke.IsValid, stroke.Cut != null);
            }

            Verdict.Drawings = drawings;
            Verdict.Missions = assignment.Choose(Drawings);
            Touches.Count(Drawings, replay.Shields, Verdict);
            Verdict.Total = Verdict.Skull ? 0 : Verdict.Missions + Verdict.Gains + Verdict.Cages - Verdict.Traps;
        }

        /// <summary>Counts the drawings of a kind, up to and with the given stroke.</summary>
        public int Drawn(DrawingKind kind, int lastStroke = int.MaxValue)
        {
            int count = 0;
            foreach (Stroke drawing in Drawings)
            {
                count += drawing.Kind == kind && drawing.Index <= lastStroke ? 1 : 0;
            }

            return count;
        }

        public int Allowed(DrawingKind kind)
        {
            int count = 0;
            foreach (PreparedMission mission in Level.Missions)
            {
                count += mission.Kind == kind ? mission.Mission.Times : 0;
            }

            return count;
        }

        private void TakeStrokes(int count)
        {
            Strokes.Clear();
            for (int i = 0; i < count; i++)
            {
                if (i == spareStrokes.Count)
                {
                    spareStrokes.Add(new Stroke(i));
                }

                spareStrokes[i].Reset();
                Strokes.Add(spareStrokes[i]);
            }
        }

        private VoidReason? FindVoid()
        {
            foreach (Stroke drawing in Drawings)
            {
                if (Allowed(drawing.Kind) == 0)
                {
                    Culprit = drawing;
                    return VoidReason.WrongKind;
                }
            }

            foreach (Stroke drawing in Drawings)
            {
                if (Drawn(drawing.Kind, drawing.Index) > Allowed(drawing.Kind))
                {
                    Culprit = drawing;
                    return VoidReason.TooMany;
                }
            }

            return null;
        }
    }
}
