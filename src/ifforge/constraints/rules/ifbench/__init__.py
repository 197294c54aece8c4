"""The types of IFBench that are no other rule's alias, as its prompts word them."""
