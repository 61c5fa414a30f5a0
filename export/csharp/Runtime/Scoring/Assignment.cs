using System;
using System.Collections.Generic;
using System.Linq;

namespace Arkadia
{
    /// <summary>
    /// Step 6 of the rules: which drawing fulfils which mission. A screen that is not void has at most 12 drawings, so a
    /// set of them is a bit mask, and the search goes over those sets a mission at a time.
    /// </summary>
    internal sealed class Assignment
    {
        private const int MostDrawings = 12;

        private readonly PreparedLevel level;
        private readonly PreparedMission[] missions;
        private readonly List<Stroke> valid = new List<Stroke>();
        private readonly List<Candidates>[] candidates;
        private readonly List<Team>[] teams;
        private readonly ItemMatching matching = new ItemMatching();
        private bool[] isListed = Array.Empty<bool>();
        private long[] worths = Array.Empty<long>();

        public Assignment(PreparedLevel level)
        {
            this.level = level;

            // Of assignments that are worth the same, this gives the earlier strokes the dearer missions.
            missions = level.Missions.OrderByDescending(mission => mission.Mission.Points).ToArray();
            candidates = missions.Select(mission => new List<Candidates>()).ToArray();
            teams = missions.Select(mission => new List<Team>()).ToArray();
        }

        /// <summary>Gives the valid drawings their missions and items, and returns what these pay.</summary>
        public long Choose(List<Stroke> drawings)
        {
            valid.Clear();
            foreach (Stroke drawing in drawings)
            {
                if (drawing.IsValid)
                {
                    valid.Add(drawing);
                }
            }

            int sets = 1 << valid.Count;
            if (isListed.Length < sets)
            {
                isListed = new bool[sets];
                worths = new long[sets * missions.Length];
            }

            for (int mission = 0; mission < missions.Length; mission++)
            {
                FindCandidates(mission, drawings);
                Array.Clear(isListed, 0, sets);
                teams[mission].Clear();
                matching.Count = 0;
                ListTeams(mission, 0, default(Team));
            }

            Array.Clear(worths, 0, sets * missions.Length);
            long points = 0;
            for (int mission = 0, free = sets - 1; mission < missions.Length; mission++)
            {
                Team team = BestTeam(mission, free);
                Appoint(mission, team);
                free &= ~team.Members;
                points += team.Size * missions[mission].Mission.Points;
            }

            return points;
        }

        private void FindCandidates(int mission, List<Stroke> drawings)
        {
            for (int i = 0; i < valid.Count; i++)
            {
                if (i == candidates[mission].Count)
                {
                    candidates[mission].Add(new Candidates());
                }

                candidates[mission][i].Find(level, missions[mission], valid[i], drawings);
            }
        }

        /// <summary>Lists the team, after all that grow from it by drawings from the given one on.</summary>
        private void ListTeams(int mission, int next, Team team)
        {
            int demands = matching.Count;
            for (int drawing = next; drawing < valid.Count && team.Size < missions[mission].Mission.Times; drawing++)
            {
                for (int way = 0; way < 2; way++)
                {
                    if (TryMatch(mission, drawing, way))
                    {
                        ListTeams(mission, drawing + 1, team.With(drawing, way));
                    }

                    matching.Count = demands;
                }
            }

            if (!isListed[team.Members])
            {
                isListed[team.Members] = true;
                teams[mission].Add(team);
            }
        }

        private bool TryMatch(int mission, int drawing, int way)
        {
            Family subject = missions[mission].Subject, goal = missions[mission].Goal;
            Candidates items = candidates[mission][drawing];

            // A family's only member may be used every time, but never for both ends of one link.
            return matching.TryAdd(items.Subjects[way], subject.Members.Length == 1 && subject != goal)
                && (goal == null || matching.TryAdd(items.Goals[way], goal.Members.Length == 1 && subject != goal));
        }

        private Team BestTeam(int mission, int free)
        {
            Team best = default(Team);
            long most = -1;
            foreach (Team team in teams[mission])
            {
                long worth = (team.Members & ~free) == 0 ? WorthWith(mission, team, free) : -1;
                if (worth > most)
                {
                    best = team;
                    most = worth;
                }
            }

            return best;
        }

        /// <summary>The most that this team and the later missions can make: points first, then the number fulfilled.</summary>
        private long WorthWith(int mission, Team team, int free) =>
            (team.Size * ((missions[mission].Mission.Points * (MostDrawings + 1L)) + 1)) + BestWorth(mission + 1, free & ~team.Members);

        private long BestWorth(int mission, int free)
        {
            if (mission == missions.Length)
            {
                return 0;
            }

            // A worth is remembered with 1 added, so that 0 means unknown.
            int slot = (mission << valid.Count) + free;
            if (worths[slot] == 0)
            {
                worths[slot] = WorthWith(mission, BestTeam(mission, free), free) + 1;
            }

            return worths[slot] - 1;
        }

        private void Appoint(int mission, Team team)
        {
            matching.Count = 0;
            for (int drawing = 0; drawing < valid.Count; drawing++)
            {
                if (team.Has(drawing))
                {
                    TryMatch(mission, drawing, (team.Backward >> drawing) & 1);
                }
            }

            for (int drawing = 0, demand = 0; drawing < valid.Count; drawing++)
            {
                if (team.Has(drawing))
                {
                    valid[drawing].Mission = missions[mission];
                    valid[drawing].MissionItems.Add(matching[demand++]);
                    if (missions[mission].Goal != null)
                    {
                        valid[drawing].MissionItems.Add(matching[demand++]);
                    }
                }
            }
        }

        /// <summary>Drawings that can fulfil one mission together, and those of them that are read backward to do so.</summary>
        private struct Team
        {
            public int Members, Backward, Size;

            public bool Has(int drawing) => (Members & (1 << drawing)) != 0;

            public Team With(int drawing, int way) =>
                new Team { Members = Members | (1 << drawing), Backward = Backward | (way << drawing), Size = Size + 1 };
        }
    }
}
