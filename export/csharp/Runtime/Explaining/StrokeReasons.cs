using System;
using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>Words what happened to one stroke, in the order of the rules.</summary>
    internal sealed class StrokeReasons
    {
        private readonly Screen screen;
        private readonly PreparedLevel level;
        private readonly Stroke stroke;
        private readonly List<Reason> reasons = new List<Reason>();

        private StrokeReasons(Screen screen, Stroke stroke)
        {
            this.screen = screen;
            this.stroke = stroke;
            level = screen.Level;
        }

        public static List<Reason> Of(Screen screen, Stroke stroke)
        {
            var story = new StrokeReasons(screen, stroke);
            story.AddPath();
            story.AddLasers();
            if (stroke.Kind != DrawingKind.None)
            {
                story.AddFaults();
                story.AddVoid();
                story.reasons.AddRange(MissionReasons.Of(screen, stroke));
                story.AddTouches();
            }

            return story.reasons;
        }

        private static string WordFor(DrawingKind kind) => kind == DrawingKind.Line ? "line" : kind == DrawingKind.Loop ? "loop" : "dot";

        private void AddPath()
        {
            if (stroke.IsEmpty)
            {
                Add(ReasonCode.Empty, $"The stroke has no points.", null);
            }
            else if (stroke.LastInTime == null)
            {
                Add(ReasonCode.Late, $"Drawn after the {level.Level.Seconds} seconds ran out.", null);
            }
            else if (stroke.IsLate)
            {
                Add(ReasonCode.Late, $"The {level.Level.Seconds} seconds ran out; the rest does not count.", stroke.LastInTime);
            }

            if (stroke.Joined != null)
            {
                Incident host = stroke.Joined.Value;
                Add(ReasonCode.Joined, $"Carries on from stroke {host.Index + 1}, and is scored as part of it.", host.At);
            }
        }

        private void AddLasers()
        {
            foreach (Incident press in stroke.Pressed)
            {
                Item button = level.Items[press.Index];
                Add(ReasonCode.Pressed, $"Presses {button.Id}, which turns the {button.Color} lasers off.", press.At, button.Id);
            }

            if (stroke.Cut != null)
            {
                Item zone = level.Items[stroke.Cut.Value.Index];
                Add(ReasonCode.Cut, $"Cut by {zone.Id}: the {zone.Color} button is not pressed by this line before it.", stroke.Cut.Value.At, zone.Id);
            }
        }

        private void AddFaults()
        {
            if (stroke.SelfOverlap != null)
            {
                Add(ReasonCode.SelfOverlap, $"The {WordFor(stroke.Kind)} runs into itself.", stroke.SelfOverlap);
            }

            if (stroke.LongTail != null)
            {
                Add(ReasonCode.LongTail, $"A tail strays more than {5 * level.Pen} units from the loop.", stroke.LongTail);
            }

            Segment own, theirs;
            if (stroke.Overlaps != null && stroke.Ink.Meets(stroke.Overlaps.Ink, level.Pen, out own, out theirs))
            {
                Add(ReasonCode.Overlap, $"Its ink meets stroke {stroke.Overlaps.Index + 1}.", own.PointNearest(ref theirs));
            }
        }

        private void AddVoid()
        {
            if (screen.Verdict.Void == null)
            {
                return;
            }

            Stroke culprit = screen.Culprit;
            DrawingKind kind = culprit.Kind;
            int allowed = screen.Allowed(kind);
            BoardPoint? at = culprit == stroke ? stroke.First : (BoardPoint?)null;
            if (allowed == 0)
            {
                Add(ReasonCode.Void, $"The screen is void: stroke {culprit.Index + 1} is a {WordFor(kind)}, and no mission asks for one.", at);
            }
            else
            {
                Add(ReasonCode.Void, $"The screen is void: it has {screen.Drawn(kind)} {WordFor(kind)}s, and the missions allow {allowed}.", at);
            }
        }

        private void AddTouches()
        {
            // The verdict needed only the penalties under invalid ink, but a player wants to know what was lost.
            List<int> items = stroke.IsValid ? stroke.Touched : new List<int>();
            if (!stroke.IsValid)
            {
                level.Counted.FindTouched(stroke.Ink, stroke.First, level.Radius, items);
            }

            if (items.Count > 0)
            {
                string[] ids = level.IdsOf(items);
                string caveat = stroke.IsValid ? "" : "; invalid ink counts only for penalties";
                Add(ReasonCode.Touched, $"Touches {string.Join(", ", ids)}{caveat}.", null, ids);
            }

            foreach (int item in stroke.Touched.OrderBy(screen.Touches.PlaceOf))
            {
                if (level.Effects[item] == TouchEffect.Cage && screen.Touches.OpenerOf(item) < 0)
                {
                    Item cage = level.Items[item];
                    string key = cage.Color == null ? "a key with no colour" : $"a key of its colour ({cage.Color})";
                    Add(ReasonCode.Locked, $"{cage.Id} stays shut: one line must touch both it and {key}.", null, cage.Id);
                }
            }
        }

        private void Add(ReasonCode code, FormattableString text, BoardPoint? at, params string[] ids) =>
            reasons.Add(new Reason(code, FormattableString.Invariant(text), at, ids));
    }
}
