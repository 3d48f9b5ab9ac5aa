function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** English words that say nothing about a subject. Contractions appear as their pieces. */
export const STOP_WORDS = wordSet(`
  a about above after again against all also am an and any are aren as at be because been before
  being below between both but by can cannot could couldn d did didn do does doesn doing don down
  during e each etc few for from further g had hadn has hasn have haven having he her here hers
  herself him himself his how i if in into is isn it its itself just ll m may me might more most
  must my myself no nor not of off on once only or other our ours ourselves out over own re s same
  shall she should shouldn so some such t than that the their theirs them themselves then there
  these they this those through to too under until up us ve very via was wasn we were weren what
  when where whether which while who whom whose why will with within without won would wouldn you
  your yours yourself
`);

/** The longer words that are only grammar in German, Dutch, French, Spanish, Portuguese and Italian. */
export const FOREIGN_STOP_WORDS = wordSet(`
  auf aus bei das dem den der des die ein eine einer eines fur ist mit oder und von wird zum zur
  een het met van voor aux avec dans est les par pour que qui sur une con del las los para por una
  com dos uma che dei della per
`);

/** How people wrap a request. */
export const COURTESY_WORDS = wordSet(`
  additionally anything appreciate assist assistance finally furthermore great hello help helpful
  hey hi interested kindly know lastly let like looking moreover need needed needs please possible
  really someone something specifically sure tell thank thanks trying want wanted wants wondering
`);

/**
 * Words that nearly any service could use of itself. A large catalog shows that by their
 * frequency, but in a catalog of five they would look as telling as "refund".
 */
export const GENERIC_WORDS = wordSet(`
  access add agent allow api app ask available based best check create current data detail
  different display fetch find get give given good id include information info list look make many
  mcp much name new number one provide query recommend request result retrieve return run see
  server service set show specific suggest support take thing tool two type use user using value
  various way work
`);

/** Everyday words with many senses. One of them alone says little, however few services use it. */
export const COMMON_WORDS = wordSet(`
  account action amount answer area back big business call case change city code come company
  content country customer date day end event every example fact field file first form free full
  general go good group hand high home hour item keep kind large last latest level life line little
  long low manage mean month move next now old open order part people person place plan play point
  problem process put question read real record report right say search short side small start
  state status still system team test text think time today tomorrow top turn update week well word
  world write year
`);
