using System;
using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>What the rules have found about one stroke so far. Its lists are used again by the next screen.</summary>
    internal sealed class Stroke
    {
        public Stroke(int index)
        {
            Index = index;
        }

        public int Index { get; }

        public DrawingKind Kind { get; set; }

        /// <summary>The path, and from step 2 on the centre line that counts. It is empty for the kind None.</summary>
        public List<BoardPoint> Path { get; } = new List<BoardPoint>();

        public List<BoardPoint> Samples { get; } = new List<BoardPoint>();

        /// <summary>The path's segments, and the one that closes a loop.</summary>
        public SegmentTree Ink { get; } = new SegmentTree();

        /// <summary>The closed outline of a loop.</summary>
        public SegmentTree Outline { get; } = new SegmentTree();

        /// <summary>The sample at which a loop's outline begins.</summary>
        public int OutlineFirst { get; set; }

        /// <summary>The sample at which a loop's outline ends.</summary>
        public int OutlineLast { get; set; }

        public bool IsEmpty { get; set; }

        public bool IsLate { get; set; }

        /// <summary>The last point that was in time, if any was.</summary>
        public BoardPoint? LastInTime { get; set; }

        /// <summary>The stroke that it was joined to, and where.</summary>
        public Incident? Joined { get; set; }

        /// <summary>The buttons that it pressed, and where.</summary>
        public List<Incident> Pressed { get; } = new List<Incident>();

        /// <summary>The zone that cut it, and where.</summary>
        public Incident? Cut { get; set; }

        public List<BoardPoint> CutOff { get; } = new List<BoardPoint>();

        public BoardPoint? SelfOverlap { get; set; }

        public BoardPoint? LongTail { get; set; }

        /// <summary>A stroke whose ink it meets, or null.</summary>
        public Stroke Overlaps { get; set; }

        public bool IsValid { get; set; }

        /// <summary>The mission that it fulfils, or null.</summary>
        public PreparedMission Mission { get; set; }

        /// <summary>The items that it uses for that mission: the "from" or "target" item, then a link's "to" item.</summary>
        public List<int> MissionItems { get; } = new List<int>();

        /// <summary>The items that it touches and that count, in order.</summary>
        public List<int> Touched { get; } = new List<int>();

        public BoardPoint First => Path[0];

        public BoardPoint Last => Path[Path.Count - 1];

        public bool HasOwnFault => SelfOverlap != null || LongTail != null;

        public void Reset()
        {
            Kind = DrawingKind.None;
            IsEmpty = IsLate = IsValid = false;
            LastInTime = SelfOverlap = LongTail = null;
            Joined = Cut = null;
            Overlaps = null;
            Mission = null;
            Path.Clear();
            Samples.Clear();
            Pressed.Clear();
            CutOff.Clear();
            MissionItems.Clear();
            Touched.Clear();
        }

        /// <summary>Indexes the ink, once the path is final.</summary>
        public void BuildInk()
        {
            Ink.Clear();
            Outline.Clear();
            for (int i = Path.Count == 1 ? 0 : 1; i < Path.Count; i++)
            {
                Ink.Add(Path[Math.Max(i - 1, 0)], Path[i]);
            }

            if (Kind == DrawingKind.Loop)
            {
                Ink.Add(Samples[OutlineLast], Samples[OutlineFirst]);
                for (int i = OutlineFirst; i <= OutlineLast; i++)
                {
                    Outline.Add(Samples[i], Samples[i == OutlineLast ? OutlineFirst : i + 1]);
                }
            }

            Ink.Build();
            Outline.Build();
        }
    }
}
