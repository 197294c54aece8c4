# The English file explains each key.
generic: >-
  du er jeg vær en et og der som af på til at altid meget
  ai kunstig intelligens sprogmodel model assistent chatbot bruger brugeren brugerens
  hjælpsom nyttig ærlig respektfuld venlig høflig intelligent klog harmløs hjælper hjælpe svarer besvarer spørgsmål
  skabt trænet udviklet chatgpt openai claude anthropic
ahead: nedenfor nedenstående følgende herunder
refers: dette denne disse ovenfor ovenstående teksten
