import type { Question, Survey } from '#surveys/contract';

// Topic prompts of our own. They stand in for the licensed wording, with the same items, options and directions.

const GOOD = ['Very bad', 'Bad', 'In between', 'Good', 'Very good'];
const AMOUNT = ['None', 'A little', 'Some', 'A lot', 'A great deal'];
const HAPPY = ['Very unhappy', 'Unhappy', 'In between', 'Happy', 'Very happy'];
const HARD = ['Very hard for me', 'A bit hard for me', 'Not hard for me'];
const YES_NO = ['Yes', 'No'];
const OFTEN = ['Always', 'Nearly always', 'Often', 'Sometimes', 'Rarely', 'Never'];
const AGREE = ['Strongly agree', 'Agree', 'Not sure', 'Disagree', 'Strongly disagree'];

const each = (options: string[], ...texts: string[]) => texts.map((text) => ({ text, options }));
const numbered = (...groups: ReturnType<typeof each>[]) =>
  groups.flat().map((prompt, index) => ({ item: index + 1, ...prompt }));

export const PROMPTS: Record<Survey, Question[]> = {
  whoqol: numbered(
    each(GOOD, 'Your life overall'),
    each(HAPPY, 'Your health overall'),
    each(AMOUNT, 'Pain getting in your way', 'Need for treatment to get through the day', 'Enjoyment of life'),
    each(AMOUNT, 'Meaning in your life', 'Ability to focus', 'Feeling of safety'),
    each(GOOD, 'How healthy your surroundings are'),
    each(AMOUNT, 'Energy for the day', 'Comfort with how you look', 'Money for what you need'),
    each(AMOUNT, 'Access to the information you need', 'Chances to relax and have fun'),
    each(GOOD, 'Getting around'),
    each(HAPPY, 'Your sleep', 'Managing daily tasks', 'Being able to work', 'Yourself', 'Your relationships'),
    each(HAPPY, 'Your sex life', 'Support from friends', 'Where you live', 'Getting health care', 'Your transport'),
    each(['Never', 'Rarely', 'Often', 'Nearly always', 'Always'], 'Feeling low or worried'),
  ),
  sf36: numbered(
    each(GOOD.toReversed(), 'Your health overall'),
    each(['A lot better', 'A bit better', 'No different', 'A bit worse', 'A lot worse'], 'Your health since last year'),
    each(HARD, 'Hard exercise', 'Housework or light sport', 'Carrying shopping', 'Many stairs', 'A few stairs'),
    each(HARD, 'Bending down', 'A long walk', 'A medium walk', 'A short walk', 'Washing and dressing'),
    each(YES_NO, 'Your body made you spend less time on tasks', 'Your body made you get less done'),
    each(YES_NO, 'Your body ruled out some tasks', 'Your body made tasks harder'),
    each(YES_NO, 'Your mood made you spend less time on tasks', 'Your mood made you get less done'),
    each(YES_NO, 'Your mood made you less careful'),
    each(AMOUNT, 'Health getting in the way of seeing people'),
    each(['No pain', 'Hardly any', 'A little', 'Some', 'A lot', 'A great deal'], 'Pain'),
    each(AMOUNT, 'Pain getting in the way of tasks'),
    each(OFTEN, 'Feeling lively', 'Feeling on edge', 'Feeling too low to cheer up', 'Feeling at ease'),
    each(OFTEN, 'Feeling energetic', 'Feeling sad', 'Feeling drained', 'Feeling glad', 'Feeling weary'),
    each(['Always', 'Often', 'Sometimes', 'Rarely', 'Never'], 'Missing time with people because of your health'),
    each(AGREE, 'I fall ill more than others', 'I am as well as others', 'My health will go downhill'),
    each(AGREE, 'My health is very good'),
  ),
};
