namespace Arkadia
{
    /// <summary>The words of the schemas for each enum.</summary>
    internal static class Spelling
    {
        public static readonly Words<Role> Roles =
            new Words<Role>(i => (Role)i, "item", "reward", "penalty", "goblin", "key", "cage", "button", "zone");

        public static readonly Words<MissionType> MissionTypes =
            new Words<MissionType>(i => (MissionType)i, "link", "move", "ring", "mark");

        public static readonly Words<AdventureEffect> Effects =
            new Words<AdventureEffect>(i => (AdventureEffect)i, "gain", "trap", "skull");

        public static readonly Words<StageScoring> Scorings = new Words<StageScoring>(i => (StageScoring)i, "highest", "sum");

        public static readonly Words<DrawingKind> Kinds = new Words<DrawingKind>(i => (DrawingKind)i, "none", "line", "loop", "dot");

        public static readonly Words<VoidReason> Voids = new Words<VoidReason>(i => (VoidReason)i, "wrong-kind", "too-many");

        public static readonly Words<SumSource> Sources = new Words<SumSource>(
            i => (SumSource)i, "mission", "gain", "cage", "trap", "shield", "skull", "area", "reward", "penalty", "goblin");

        public static readonly Words<ReasonCode> Reasons = new Words<ReasonCode>(
            i => (ReasonCode)i,
            "empty", "late", "joined", "pressed", "cut", "self-overlap", "long-tail", "overlap", "void", "fulfilled",
            "missed", "touched", "locked");
    }
}
