"""The types of IFTrain that are no other rule's alias."""
