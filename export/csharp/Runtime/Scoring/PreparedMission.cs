using System;

namespace Arkadia
{
    /// <summary>A mission, with its families looked up.</summary>
    internal sealed class PreparedMission
    {
        public PreparedMission(Mission mission, Func<string, Family> familyNamed)
        {
            Mission = mission;
            switch (mission.Type)
            {
                case MissionType.Link:
                    Kind = DrawingKind.Line;
                    Subject = familyNamed(mission.From);
                    Goal = familyNamed(mission.To);
                    break;
                case MissionType.Move:
                    Kind = DrawingKind.Line;
                    Subject = familyNamed(mission.From);
                    break;
                case MissionType.Ring:
                    Kind = DrawingKind.Loop;
                    Subject = familyNamed(mission.Target);
                    break;
                case MissionType.Mark:
                    Kind = DrawingKind.Dot;
                    Subject = familyNamed(mission.Target);
                    break;
                default:
                    throw PreparedLevel.NoRuleFor(mission.Type);
            }
        }

        public Mission Mission { get; }

        /// <summary>The kind of drawing that it asks for.</summary>
        public DrawingKind Kind { get; }

        /// <summary>The "from" or "target" family.</summary>
        public Family Subject { get; }

        /// <summary>The "to" family of a link, or null.</summary>
        public Family Goal { get; }
    }
}
