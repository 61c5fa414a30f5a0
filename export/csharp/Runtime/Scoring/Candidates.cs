using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Step 6 of the rules: the items with which one drawing could fulfil one mission.</summary>
    internal sealed class Candidates
    {
        /// <summary>The "from" or "target" items. A link has a second list, for the line read backward.</summary>
        public List<int>[] Subjects { get; } = { new List<int>(), new List<int>() };

        /// <summary>A link's "to" items, for each of those two ways.</summary>
        public List<int>[] Goals { get; } = { new List<int>(), new List<int>() };

        /// <summary>The first loop that lies in this one, or null.</summary>
        public static Stroke LoopInside(Stroke loop, List<Stroke> drawings)
        {
            foreach (Stroke other in drawings)
            {
                if (other != loop && other.Kind == DrawingKind.Loop && loop.Outline.Encloses(other.First))
                {
                    return other;
                }
            }

            return null;
        }

        public static bool Holds(Stroke loop, Item item)
        {
            for (int i = 0; i < item.Shape.Count; i++)
            {
                if (!loop.Outline.Encloses(item.Shape[i].Rings[0][0]))
                {
                    return false;
                }
            }

            return true;
        }

        public static bool Touches(PreparedLevel level, Stroke drawing, int item)
        {
            foreach (Polygon part in level.PartsOf(item))
            {
                if (part.Touches(drawing.Ink, drawing.First, level.Radius))
                {
                    return true;
                }
            }

            return false;
        }

        public void Find(PreparedLevel level, PreparedMission mission, Stroke drawing, List<Stroke> drawings)
        {
            Subjects[0].Clear();
            Subjects[1].Clear();
            if (drawing.Kind != mission.Kind)
            {
                return;
            }

            ShapeSet subjects = mission.Subject.Shapes;
            switch (mission.Mission.Type)
            {
                case MissionType.Link:
                    subjects.FindTouched(drawing.First, level.Radius, Subjects[0]);
                    mission.Goal.Shapes.FindTouched(drawing.Last, level.Radius, Goals[0]);

                    // Within one family, the line read backward offers the same pairs.
                    if (mission.Goal != mission.Subject)
                    {
                        subjects.FindTouched(drawing.Last, level.Radius, Subjects[1]);
                        mission.Goal.Shapes.FindTouched(drawing.First, level.Radius, Goals[1]);
                    }

                    break;
                case MissionType.Move:
                    subjects.FindTouched(drawing.First, level.Radius, Subjects[0]);
                    subjects.FindTouched(drawing.Last, level.Radius, Subjects[1]);
                    Subjects[0].AddRange(Subjects[1]);
                    Subjects[1].Clear();
                    break;
                case MissionType.Ring:
                    FindRinged(level, mission.Subject, drawing, drawings);
                    break;
                case MissionType.Mark:
                    subjects.FindTouched(drawing.First, level.Radius, Subjects[0]);
                    break;
                default:
                    throw PreparedLevel.NoRuleFor(mission.Mission.Type);
            }
        }

        private void FindRinged(PreparedLevel level, Family targets, Stroke loop, List<Stroke> drawings)
        {
            if (LoopInside(loop, drawings) != null)
            {
                return;
            }

            foreach (int item in targets.Members)
            {
                if (Holds(loop, level.Items[item]) && !Touches(level, loop, item))
                {
                    Subjects[0].Add(item);
                }
            }
        }
    }
}
