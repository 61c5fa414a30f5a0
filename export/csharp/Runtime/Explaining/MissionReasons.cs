using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Arkadia
{
    /// <summary>Words which mission a valid drawing fulfils, or why it misses each that asks for its kind.</summary>
    internal sealed class MissionReasons
    {
        private readonly Screen screen;
        private readonly PreparedLevel level;
        private readonly Stroke drawing;
        private readonly PreparedMission mission;

        private MissionReasons(Screen screen, Stroke drawing, PreparedMission mission)
        {
            this.screen = screen;
            this.drawing = drawing;
            this.mission = mission;
            level = screen.Level;
        }

        public static IEnumerable<Reason> Of(Screen screen, Stroke drawing)
        {
            if (drawing.Mission != null)
            {
                string[] ids = screen.Level.IdsOf(drawing.MissionItems);
                string deed = DeedOf(drawing.Mission, ids);
                return new[] { new Reason(ReasonCode.Fulfilled, char.ToUpperInvariant(deed[0]) + deed.Substring(1) + ".", null, ids) };
            }

            return screen.Level.Missions
                .Where(mission => drawing.IsValid && mission.Kind == drawing.Kind)
                .Select(mission => new MissionReasons(screen, drawing, mission).WhyMissed());
        }

        /// <summary>What a drawing does with these items, such as "links robot to exit".</summary>
        public static string DeedOf(PreparedMission mission, string[] ids)
        {
            switch (mission.Mission.Type)
            {
                case MissionType.Link: return $"links {ids[0]} to {ids[1]}";
                case MissionType.Move: return $"moves from {ids[0]}";
                case MissionType.Ring: return $"rings {ids[0]}";
                case MissionType.Mark: return $"marks {ids[0]}";
                default: throw PreparedLevel.NoRuleFor(mission.Mission.Type);
            }
        }

        private Reason WhyMissed()
        {
            switch (mission.Mission.Type)
            {
                case MissionType.Link: return Unmanned("link") ?? WhyNoLink() ?? Outbid("link");
                case MissionType.Move: return Unmanned("move") ?? NearerEndShort("move") ?? Outbid("move");
                case MissionType.Ring: return Unmanned("ring") ?? WhyNoRing() ?? Outbid("ring");
                case MissionType.Mark: return Unmanned("mark") ?? Short("mark", "the dot", drawing.First, mission.Subject) ?? Outbid("mark");
                default: throw PreparedLevel.NoRuleFor(mission.Mission.Type);
            }
        }

        private Reason Unmanned(string word)
        {
            Family family = new[] { mission.Subject, mission.Goal }.FirstOrDefault(each => each?.Members.Length == 0);
            return family == null ? null : Missed(word, $"the family {family.Name} has no items");
        }

        private Reason Outbid(string word) =>
            screen.Drawings.Count(other => other.Mission == mission) == mission.Mission.Times
                ? Missed(word, "the mission has paid as often as it can")
                : Missed(word, "another drawing has used the same item");

        private Reason WhyNoLink()
        {
            var found = new Candidates();
            found.Find(level, mission, drawing, screen.Drawings);
            if (Enumerable.Range(0, 2).Any(way => found.Subjects[way].Any(from => found.Goals[way].Any(to => to != from))))
            {
                return null;
            }

            // With one end on an item of the link, it is the other that falls short, and the least shortfall is told.
            var shortfall = new[] { drawing.First, drawing.Last }
                .SelectMany((end, index) => new[]
                {
                    new { Held = mission.Subject, Wanted = mission.Goal, End = end, Other = index == 0 ? drawing.Last : drawing.First },
                    new { Held = mission.Goal, Wanted = mission.Subject, End = end, Other = index == 0 ? drawing.Last : drawing.First },
                })
                .Where(way => way.Held.Shapes.Touches(way.End, level.Radius))
                .OrderBy(way => DistanceTo(way.Wanted, way.Other))
                .FirstOrDefault();
            return shortfall == null
                ? NearerEndShort("link")
                : Short("link", "its other end", shortfall.Other, shortfall.Wanted) ?? Missed("link", "both ends are on the same item");
        }

        private Reason WhyNoRing()
        {
            int[] held = mission.Subject.Members.Where(item => Candidates.Holds(drawing, level.Items[item])).ToArray();
            Stroke inner = Candidates.LoopInside(drawing, screen.Drawings);
            if (inner != null)
            {
                return Missed("ring", FormattableString.Invariant($"the loop of stroke {inner.Index + 1} lies inside it"), inner.First);
            }

            if (held.Any(item => !Candidates.Touches(level, drawing, item)))
            {
                return null;
            }

            string[] grazed = level.IdsOf(mission.Subject.Members.Where(item => Candidates.Touches(level, drawing, item)).Take(1));
            return grazed.Length > 0
                ? Missed("ring", $"its ink touches {grazed[0]}", null, grazed)
                : Missed("ring", $"no whole {mission.Subject.Name} lies inside it");
        }

        private static double DistanceTo(Family family, BoardPoint point)
        {
            int item;
            return family.Shapes.DistanceTo(point, out item);
        }

        private Reason NearerEndShort(string word)
        {
            bool isFirst = Lengths.AtMost(DistanceTo(mission.Subject, drawing.First), DistanceTo(mission.Subject, drawing.Last));
            return Short(word, "its nearer end", isFirst ? drawing.First : drawing.Last, mission.Subject);
        }

        /// <summary>Says how far the ink at a point is from the family, or gives null if it touches a member.</summary>
        private Reason Short(string word, string what, BoardPoint point, Family family)
        {
            int item;
            double gap = family.Shapes.DistanceTo(point, out item) - level.Radius;
            if (Lengths.AtMost(gap, 0))
            {
                return null;
            }

            string id = level.Items[item].Id, amount = gap < 0.05 ? "less than 0.1" : gap.ToString("F1", CultureInfo.InvariantCulture);
            return Missed(word, $"{what} is {amount} units from {id}", point, id);
        }

        private static Reason Missed(string word, string why, BoardPoint? at = null, params string[] ids) =>
            new Reason(ReasonCode.Missed, $"No {word}: {why}.", at, ids);
    }
}
