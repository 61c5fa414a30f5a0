using System.Collections.Generic;

namespace Arkadia
{
    /// <summary>Gives each demand an item of its own from its list. It is a bipartite matching, grown a demand at a time.</summary>
    internal sealed class ItemMatching
    {
        // Twelve links have 24 ends.
        private const int MostDemands = 24;

        private readonly List<int>[] choices = new List<int>[MostDemands];
        private readonly int[] given = new int[MostDemands];
        private readonly bool[] shares = new bool[MostDemands];
        private int tried;

        /// <summary>The number of demands. Lowering it drops the latest, and the others keep their items.</summary>
        public int Count { get; set; }

        /// <summary>The item of a demand.</summary>
        public int this[int demand] => given[demand];

        /// <summary>Adds a demand if it and all the others can be met. A shared item is not used up.</summary>
        public bool TryAdd(List<int> items, bool isShared)
        {
            choices[Count] = items;
            shares[Count] = isShared;
            tried = 0;
            bool isMet = TryGive(Count);
            Count += isMet ? 1 : 0;
            return isMet;
        }

        private bool TryGive(int demand)
        {
            tried |= 1 << demand;
            foreach (int item in choices[demand])
            {
                if (shares[demand] || HolderOf(item) < 0)
                {
                    given[demand] = item;
                    return true;
                }
            }

            foreach (int item in choices[demand])
            {
                int holder = HolderOf(item);
                if ((tried & (1 << holder)) == 0 && TryGive(holder))
                {
                    given[demand] = item;
                    return true;
                }
            }

            return false;
        }

        private int HolderOf(int item)
        {
            int holder = Count - 1;
            while (holder >= 0 && given[holder] != item)
            {
                holder--;
            }

            return holder;
        }
    }
}
